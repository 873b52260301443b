version: 1
name: {ja: 非番の兵, en: Off-duty Guards}
units:
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
  - frame: jackal
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
