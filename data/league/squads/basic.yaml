version: 1
name: {ja: 貸し出し部隊, en: Basic squad}
units:
  - frame: caracal
    leader: true
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
