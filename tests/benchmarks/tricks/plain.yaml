# Seven plain troopers, for the tricks to be measured against.
units:
  - leader: true
    frame: caracal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - &unit
    frame: caracal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
