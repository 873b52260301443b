version: 1
name: {ja: 井戸荒らし, en: Well Thieves}
units:
  - frame: fennec
    leader: true
    pilots: yuzu
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: smoke, at: waist}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: booster, at: left_shoulder}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: rocket, at: left_shoulder}
