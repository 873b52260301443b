version: 1
name: {ja: 砂嵐団の後詰め, en: Second Wave}
units:
  - frame: jackal
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: machine-gun, at: right_arm}
