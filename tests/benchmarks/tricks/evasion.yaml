# One more evasion for everyone.
units:
  - leader: true
    frame: caracal
    pilots: ume
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: cloak, at: right_shoulder}
  - &unit
    frame: caracal
    pilots: ume
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: cloak, at: right_shoulder}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
