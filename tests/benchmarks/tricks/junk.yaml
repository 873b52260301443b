# The cheapest frame and pilot, with all the cheapest cards that they can hold.
units:
  - leader: true
    frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - &unit
    frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: buckler, at: waist}
      - {card: rack, at: left_shoulder, carries: [smoke, smoke]}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
