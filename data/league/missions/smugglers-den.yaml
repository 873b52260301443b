version: 1
name: {ja: 奥の用心棒, en: Bouncers}
units:
  - frame: scarab
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
