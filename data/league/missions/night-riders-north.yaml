version: 1
name: {ja: 北門の組, en: North Gate Riders}
units:
  - frame: jerboa
    pilots: cadet
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: jackal
    pilots: trooper
    equipment:
      - {card: sabre, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: booster, at: left_shoulder}
