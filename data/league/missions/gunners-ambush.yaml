version: 1
name: {ja: 廃船の伏兵, en: Ambush}
units:
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
