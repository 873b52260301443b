version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: caracal
    leader: true
    pilots: zahra
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: left_arm}
