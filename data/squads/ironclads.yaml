version: 1
name: {ja: 鉄甲車隊, en: Ironclads}
description:
  ja: 装甲の厚い戦車を並べ、正面から撃ち合う。
  en: A line of thick-skinned tanks that trades shots head on.
units:
  - frame: tortoise
    leader: true
    pilots: dona
    equipment:
      - {card: plating, at: glacis}
      - {card: buckler, at: left_side}
      - {card: jammer, at: hull}
  - frame: scorpion
    pilots: tilda
    without: [claw]
    equipment:
      - {card: cannon, at: turret}
      - {card: tower-shield, at: left_side}
      - {card: buckler, at: glacis}
  - frame: scorpion
    pilots: noor
    without: [claw]
    equipment:
      - {card: cannon, at: turret}
      - {card: tower-shield, at: left_side}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: kaya
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: kite, at: hatch}
  - frame: gecko
    pilots: rui
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: buckler, at: hatch}
  - frame: scarab
    pilots: zahra
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jet, at: hip}
  - frame: scarab
    pilots: yuzu
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jet, at: hip}
