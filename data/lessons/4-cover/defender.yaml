version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: vulture
    leader: true
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
