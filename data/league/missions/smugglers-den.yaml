version: 1
name: {ja: 奥の用心棒, en: Bouncers}
units:
  - frame: scarab
    pilots: trooper
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
