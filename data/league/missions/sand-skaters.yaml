version: 1
name: {ja: 砂すべり, en: Sand Skaters}
units:
  - frame: gecko
    leader: true
    pilots: kaya
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
      - {card: rocket, at: hatch}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
  - frame: ray
    pilots: walt
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: machine-gun, at: port}
      - {card: armor, at: starboard}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: flamer, at: turret}
      - {card: armor, at: glacis}
