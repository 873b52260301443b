version: 1
name: {ja: 峠の封鎖隊, en: Cordon}
units:
  - frame: caracal
    leader: true
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
