version: 1
name: {ja: 涸れ川の別働隊, en: Wadi Party}
units:
  - frame: jerboa
    pilots: cadet
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
