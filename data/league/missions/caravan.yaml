version: 1
name: {ja: 女王の隊商, en: Queen's Caravan}
units:
  - frame: whale
    name: {ja: 玉座, en: Throne}
    leader: true
    pilots: [marta, trooper, trooper]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: howitzer, at: aft_deck}
      - {card: machine-gun, at: port}
      - {card: armor, at: starboard}
      - {card: armor, at: bow}
  - frame: caracal
    pilots: guard
    equipment:
      - {card: heat-ray, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: scarab
    pilots: guard
    equipment:
      - {card: rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
  - frame: fennec
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: radar, at: head}
  - frame: camel
    pilots: trooper
    equipment:
      - {card: autocannon, at: back_a}
      - {card: shield, at: right_arm}
