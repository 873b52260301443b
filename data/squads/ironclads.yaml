version: 1
name: {ja: 鉄甲車隊, en: Ironclads}
description:
  ja: 装甲の厚い戦車を並べ、正面から撃ち合う。
  en: A line of thick-skinned tanks that trades shots head on.
units:
  - frame: tortoise
    leader: true
    pilots: tilda
    equipment:
      - {card: plating, at: glacis}
      - {card: buckler, at: left_side}
      - {card: shock-seat, at: hull}
  - frame: tortoise
    pilots: dona
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
      - {card: jet, at: hull}
  - frame: scorpion
    pilots: [basil, boz]
    equipment:
      - {card: autocannon, at: turret}
      - {card: bazooka, at: right_side}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: kaya
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: noor
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: kite, at: hatch}
  - frame: gecko
    pilots: rui
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: scarab
    pilots: ume
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
