version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: hammer, at: right_arm}
      - {card: tower-shield, at: left_arm}
  - frame: jackal
    pilots: boz
    equipment:
      - {card: shotgun, at: right_arm}
