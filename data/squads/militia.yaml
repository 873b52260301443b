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
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
      - {card: jammer, at: hip}
  - frame: jackal
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: jin
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: io
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: rocket, at: hatch}
      - {card: buckler, at: glacis}
  - frame: camel
    pilots: kaya
    equipment:
      - {card: autocannon, at: back_a}
      - {card: shield, at: right_arm}
      - {card: rocket, at: left_shoulder}
