version: 1
name: {ja: 燃料庫の夜番, en: Night Watch}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: waist}
  - frame: camel
    pilots: basil
    equipment:
      - {card: autocannon, at: back_a}
