# Evasion from the frame: nothing but scouts.
units:
  - frame: fennec
    leader: true
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: waist}
      - {card: rocket, at: back_a}
  - &unit
    frame: fennec
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: waist}
      - {card: rocket, at: back_a}
  - *unit
  - *unit
  - *unit
  - *unit
  - *unit
