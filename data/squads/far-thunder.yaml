version: 1
name: {ja: 遠雷砲兵団, en: Far Thunder}
description:
  ja: 妨害に隠れたまま敵をスキャンし、砲弾と誘導弾を降らせる。
  en: Hides behind jamming, scans for targets, and rains shells and missiles on them.
units:
  - frame: vulture
    leader: true
    pilots: oren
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
      - {card: jammer, at: waist}
  - frame: camel
    pilots: ume
    equipment:
      - {card: howitzer, at: back_a}
      - {card: shield, at: right_arm}
      - {card: jammer, at: waist}
      - {card: buckler, at: torso}
  - frame: ray
    pilots: [noor, walt]
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: missile, at: port}
      - {card: jammer, at: bridge}
  - frame: ray
    pilots: basil
    equipment:
      - {card: mortar, at: foredeck}
      - {card: cluster-rocket, at: starboard}
      - {card: jammer, at: bridge}
  - frame: vulture
    pilots: niko
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: kite, at: back_a}
      - {card: jammer, at: head}
  - frame: vulture
    pilots: yuzu
    equipment:
      - {card: missile, at: back_a}
      - {card: jammer, at: head}
      - {card: buckler, at: waist}
