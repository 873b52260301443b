# The strongest squad built by hand. Measure it after any change of cards: gearfront balance FILE
version: 1
name: {ja: 早撃ち隊, en: Quick Rifles}
units:
  - frame: caracal
    pilots: mina
    leader: true
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: niko
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: right_shoulder}
  - frame: caracal
    pilots: yuzu
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: right_shoulder}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: knife, at: left_shoulder}
  - frame: scarab
    pilots: oren
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: knife, at: left_shoulder}
  - frame: scarab
    pilots: boz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: knife, at: left_shoulder}
      - {card: buckler, at: chest}
