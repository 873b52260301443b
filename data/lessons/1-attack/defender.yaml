version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: jackal
    leader: true
    pilots: ume
    equipment:
      - {card: pistol, at: right_arm}
