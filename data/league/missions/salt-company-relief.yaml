version: 1
name: {ja: 塩の町の有志, en: Townsfolk}
units:
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
