version: 1
name: {ja: 泉の守備隊, en: Garrison}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: waist}
  - frame: camel
    pilots: boz
    equipment:
      - {card: autocannon, at: back_a}
      - {card: shield, at: right_arm}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
