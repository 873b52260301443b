# One more skill for everyone.
units:
  - leader: true
    frame: caracal
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - &unit
    frame: caracal
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
