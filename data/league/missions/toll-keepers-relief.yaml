version: 1
name: {ja: 昼寝番, en: Day Sleepers}
units:
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_arm}
