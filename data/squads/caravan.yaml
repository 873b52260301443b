version: 1
name: {ja: 砂鯨キャラバン, en: Whale Caravan}
description:
  ja: 陸上艦を中心に、斥候が見つけて砲で撃つ。
  en: Scouts find the enemy, and a landship's guns do the rest.
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
      - {card: jet, at: hip}
  - frame: fennec
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: buckler, at: waist}
  - frame: jerboa
    pilots: yuzu
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: vulture
    pilots: niko
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
  - frame: gecko
    pilots: kaya
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: whale
    pilots: [marta, walt, pip]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: autocannon, at: aft_deck}
      - {card: machine-gun, at: port}
      - {card: armor, at: starboard}
