version: 1
name: {ja: 井戸荒らし, en: Well Thieves}
units:
  - frame: jackal
    leader: true
    pilots: yuzu
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jerboa
    pilots: haru
    equipment:
      - {card: lance, at: right_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: pistol, at: right_arm}
      - {card: rocket, at: left_shoulder}
