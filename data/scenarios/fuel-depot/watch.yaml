version: 1
name: {ja: 燃料庫の夜番, en: Night Watch}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: waist}
