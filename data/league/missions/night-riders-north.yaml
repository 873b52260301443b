version: 1
name: {ja: 北門の組, en: North Gate Riders}
units:
  - frame: jerboa
    pilots: trooper
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: caracal
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
