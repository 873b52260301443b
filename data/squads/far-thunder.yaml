version: 1
name: {ja: 遠雷砲兵団, en: Far Thunder}
description:
  ja: 凧で敵を見つけ、物陰から砲弾と誘導弾を降らせる。
  en: Kites spot the enemy, and shells and missiles fall from behind cover.
units:
  - frame: vulture
    leader: true
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: cloak, at: back_a}
      - {card: buckler, at: waist}
  - frame: camel
    pilots: boz
    equipment:
      - {card: howitzer, at: back_a}
      - {card: rifle, at: right_arm}
      - {card: dynamo, at: waist}
      - {card: armor, at: torso}
  - frame: ray
    pilots: [basil, walt]
    equipment:
      - {card: mortar, at: foredeck}
      - {card: missile, at: port}
      - {card: rocket, at: starboard}
      - {card: buckler, at: stern}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: rocket, at: back_a}
      - {card: buckler, at: waist}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
      - {card: kite, at: back_a}
      - {card: buckler, at: waist}
  - frame: gecko
    pilots: noor
    equipment:
      - {card: mortar, at: turret}
      - {card: missile, at: hatch}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
