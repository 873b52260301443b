version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: jackal
    leader: true
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
  - frame: scarab
    pilots: zahra
    equipment:
      - {card: bazooka, at: right_arm}
