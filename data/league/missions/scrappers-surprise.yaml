version: 1
name: {ja: ピップのとっておき, en: Pip's Surprise}
units:
  - frame: gecko
    name: {ja: ヤカン号, en: Kettle}
    pilots: driver
    equipment:
      - {card: flamer, at: turret}
