# Judgement at the cap on the mean, and a computer to go past it.
units:
  - leader: true
    frame: caracal
    pilots: zahra
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: computer, at: head}
      - {card: rocket, at: right_shoulder}
  - &unit
    frame: caracal
    pilots: zahra
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: computer, at: head}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
