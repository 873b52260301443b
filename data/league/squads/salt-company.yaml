version: 1
name: {ja: 塩の傭兵団, en: Salt Company}
units:
  - frame: caracal
    leader: true
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: missile, at: right_shoulder}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
      - {card: machine-gun, at: hatch}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: left_shoulder}
