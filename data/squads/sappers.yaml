version: 1
name: {ja: 砂モグラ工兵隊, en: Sand Moles}
description:
  ja: 壁を爆破し、固まった敵を爆風と徹甲弾で崩す。
  en: Blows up walls, splashes whatever huddles, and pierces the rest.
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: armor, at: torso}
      - {card: jet, at: hip}
  - frame: camel
    pilots: boz
    equipment:
      - {card: howitzer, at: back_a}
      - {card: shield, at: right_arm}
      - {card: buckler, at: torso}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: hatch}
      - {card: buckler, at: glacis}
  - frame: scarab
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: cluster-rocket, at: left_shoulder}
  - frame: caracal
    pilots: mina
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jet, at: hip}
  - frame: caracal
    pilots: yuzu
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: right_shoulder}
  - frame: caracal
    pilots: niko
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
