version: 1
name: {ja: 女王の隊商, en: Queen's Caravan}
units:
  - frame: whale
    name: {ja: 玉座, en: Throne}
    leader: true
    pilots: [marta, driver, driver]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: howitzer, at: aft_deck}
      - {card: machine-gun, at: port}
      - {card: armor, at: starboard}
  - frame: caracal
    pilots: trooper
    equipment:
      - {card: heat-ray, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: scarab
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
  - frame: fennec
    pilots: trooper
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: left_arm}
