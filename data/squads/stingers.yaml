version: 1
name: {ja: 毒針中隊, en: Stinger Company}
description:
  ja: 盾を並べて間合いを詰め、散弾銃と重火器で押し切る。
  en: Closes in behind its shields, with shotguns and heavy guns.
units:
  - frame: caracal
    leader: true
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: scarab
    pilots: sefa
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jet, at: hip}
      - {card: buckler, at: chest}
  - frame: fennec
    pilots: yuzu
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: camel
    pilots: kaya
    equipment:
      - {card: autocannon, at: back_a}
      - {card: tower-shield, at: right_arm}
      - {card: buckler, at: torso}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: scorpion
    pilots: [tilda, noor]
    equipment:
      - {card: cannon, at: turret}
      - {card: piercing-rifle, at: right_side}
