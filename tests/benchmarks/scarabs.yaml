# The strongest squad known. Measure it after any change of cards: gearfront balance FILE
version: 1
name: {ja: スカラベ七機, en: Seven Scarabs}
units:
  - frame: scarab
    leader: true
    pilots: zahra
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: scope, at: hip}
      - {card: buckler, at: chest}
  - &trooper
    frame: scarab
    pilots: zahra
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jet, at: hip}
  - *trooper
  - *trooper
  - *trooper
  - *trooper
  - *trooper
