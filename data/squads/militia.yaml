version: 1
name: {ja: オアシス自警団, en: Oasis Militia}
description:
  ja: 安い機体に使い捨ての火器を満載し、最初の斉射に賭ける。
  en: Cheap frames loaded with rockets, staking all on the first volleys.
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jet, at: hip}
      - {card: buckler, at: chest}
  - frame: jackal
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
      - {card: buckler, at: waist}
  - frame: scarab
    pilots: zahra
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
  - frame: caracal
    pilots: yuzu
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: caracal
    pilots: mina
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: rocket, at: hatch}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: dona
    equipment:
      - {card: autocannon, at: turret}
      - {card: rocket, at: hatch}
      - {card: buckler, at: glacis}
