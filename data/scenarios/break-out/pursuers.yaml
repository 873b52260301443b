version: 1
name: {ja: 追っ手, en: Pursuers}
units:
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
