version: 1
name: {ja: 貸し出し部隊, en: Basic squad}
units:
  - frame: jackal
    leader: true
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
