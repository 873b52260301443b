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
      - {card: buckler, at: back_a}
      - {card: buckler, at: waist}
      - {card: jammer, at: head}
  - frame: camel
    pilots: boz
    equipment:
      - {card: howitzer, at: back_a}
      - {card: shield, at: right_arm}
      - {card: buckler, at: torso}
  - frame: ray
    pilots: [marta, walt]
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: missile, at: port}
      - {card: cluster-rocket, at: starboard}
      - {card: buckler, at: stern}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: back_a}
      - {card: buckler, at: waist}
  - frame: vulture
    pilots: niko
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: kite, at: back_a}
      - {card: buckler, at: waist}
  - frame: gecko
    pilots: noor
    equipment:
      - {card: mortar, at: turret}
      - {card: missile, at: hatch}
  - frame: ray
    pilots: basil
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: buckler, at: port}
      - {card: radar, at: bridge}
