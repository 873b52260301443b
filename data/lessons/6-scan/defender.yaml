version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: jackal
    leader: true
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
