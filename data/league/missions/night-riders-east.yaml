version: 1
name: {ja: 東門の組, en: East Gate Riders}
units:
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: jerboa
    pilots: trooper
    equipment:
      - {card: lance, at: right_arm}
      - {card: buckler, at: left_leg}
