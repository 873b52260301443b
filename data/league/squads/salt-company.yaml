version: 1
name: {ja: 塩の傭兵団, en: Salt Company}
units:
  - frame: caracal
    leader: true
    pilots: rui
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
      - {card: machine-gun, at: hatch}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: pistol, at: waist}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: oren
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: fennec
    pilots: yuzu
    equipment:
      - {card: machine-gun, at: right_arm}
