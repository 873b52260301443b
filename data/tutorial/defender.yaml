version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: training-scarab
    leader: true
    pilots: training-gantz
    equipment:
      - {card: training-rifle, at: right_arm}
  - {frame: training-camel, pilots: training-zahra}
