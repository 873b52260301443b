version: 1
name: {ja: 待ち伏せ組, en: Ambushers}
units:
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
