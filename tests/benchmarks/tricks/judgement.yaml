# Judgement at the cap on the mean, and as many computers as can be paid for, to go past it.
units:
  - leader: true
    frame: caracal
    pilots: zahra
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: computer, at: head}
  - &quick
    frame: caracal
    pilots: zahra
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: computer, at: head}
  - *quick
  - *quick
  - *quick
  - &unit
    frame: caracal
    pilots: zahra
    without: knife
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - *unit
