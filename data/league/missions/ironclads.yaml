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
  - frame: scorpion
    pilots: [driver, driver]
    equipment:
      - {card: autocannon, at: turret}
      - {card: rifle, at: right_side}
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
      - {card: kite, at: glacis}
