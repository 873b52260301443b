version: 1
name: {ja: しんがり, en: Rearguard}
units:
  - frame: gecko
    pilots: guard
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
