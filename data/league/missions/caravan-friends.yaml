version: 1
name: {ja: 駆けつけた人たち, en: Friends from the Road}
units:
  - frame: gecko
    name: {ja: ヤカン二号, en: Kettle II}
    pilots: trooper
    equipment:
      - {card: flamer, at: turret}
      - {card: buckler, at: glacis}
      - {card: armor, at: hatch}
  - frame: caracal
    name: {ja: 井戸掘り, en: Well Digger}
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
