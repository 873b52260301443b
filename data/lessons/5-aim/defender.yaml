version: 1
name: {ja: 教官隊, en: Instructors}
units:
  - frame: camel
    leader: true
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: armor, at: torso}
      - {card: buckler, at: left_shoulder}
