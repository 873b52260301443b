version: 1
name: {ja: 廃船荒らし, en: Wreckers}
units:
  - frame: caracal
    leader: true
    pilots: zahra
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: waist}
