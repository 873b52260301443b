version: 1
name: {ja: 近衛, en: Royal Guard}
units:
  - frame: ibex
    pilots: guard
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: back_a}
