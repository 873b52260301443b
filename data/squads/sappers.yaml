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
      - {card: shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: camel
    pilots: boz
    equipment:
      - {card: howitzer, at: back_a}
      - {card: buckler, at: torso}
  - frame: ray
    pilots: [marta, basil]
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: cluster-rocket, at: port}
      - {card: cluster-rocket, at: starboard}
      - {card: buckler, at: stern}
  - frame: jackal
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: waist}
  - frame: jackal
    pilots: oren
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: cluster-rocket, at: left_shoulder}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: waist}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: waist}
