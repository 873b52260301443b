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
  - frame: scarab
    pilots: cadet
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: scarab
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: armor, at: torso}
      - {card: jet, at: hip}
  - frame: caracal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: armor, at: hatch}
