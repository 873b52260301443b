version: 1
name: {ja: 鉄甲車隊, en: Ironclads}
units:
  - frame: tortoise
    leader: true
    pilots: dona
    equipment:
      - {card: plating, at: glacis}
      - {card: machine-gun, at: hatch}
      - {card: armor, at: left_side}
      - {card: shock-seat, at: hull}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
      - {card: machine-gun, at: hatch}
  - frame: scorpion
    pilots: [trooper, trooper]
    equipment:
      - {card: autocannon, at: turret}
      - {card: bazooka, at: right_side}
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: kite, at: hatch}
  - frame: scarab
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
