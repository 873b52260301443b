version: 1
name: {ja: 貢ぎ物の船団, en: Tribute Fleet}
units:
  - frame: ray
    leader: true
    pilots: [noor, walt]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: missile, at: port}
      - {card: machine-gun, at: starboard}
      - {card: armor, at: stern}
  - frame: barge
    name: {ja: 荷船, en: Barge}
    pilots: driver
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: barge
    name: {ja: 荷船, en: Barge}
    pilots: driver
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: barge
    name: {ja: 荷船, en: Barge}
    pilots: driver
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: ray
    pilots: [trooper, trooper]
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: machine-gun, at: port}
      - {card: rocket, at: starboard}
  - frame: gecko
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: caracal
    pilots: guard
    equipment:
      - {card: heat-ray, at: right_arm}
      - {card: shield, at: left_arm}
