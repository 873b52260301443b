version: 1
name: {ja: ウォルトの給水車, en: Walt's Carrier}
units:
  - frame: barge
    name: {ja: 給水車, en: Carrier}
    pilots: walt
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
      - {card: buckler, at: right_side}
