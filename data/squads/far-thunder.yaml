version: 1
name: {ja: 遠雷砲兵団, en: Far Thunder}
description:
  ja: 妨害に隠れたまま敵をスキャンし、砲弾と誘導弾を降らせる。
  en: Hides behind jamming, scans for targets, and rains shells and missiles on them.
units:
  - frame: vulture
    leader: true
    pilots: mina
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: head}
  - frame: ray
    pilots: marta
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: jammer, at: bridge}
      - {card: buckler, at: port}
  - frame: ray
    pilots: noor
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: jammer, at: bridge}
      - {card: missile, at: port}
  - frame: camel
    pilots: boz
    equipment:
      - {card: howitzer, at: back_a}
      - {card: shield, at: right_arm}
      - {card: jammer, at: waist}
  - frame: gecko
    pilots: rui
    equipment:
      - {card: autocannon, at: turret}
      - {card: jammer, at: engine}
      - {card: buckler, at: glacis}
  - frame: scarab
    pilots: yuzu
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jammer, at: hip}
      - {card: buckler, at: chest}
  - frame: vulture
    pilots: niko
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: kite, at: back_a}
      - {card: jammer, at: head}
      - {card: buckler, at: waist}
