version: 1
name: {ja: 街道巡察隊, en: Road Patrol}
description:
  ja: 盾持ちの2機を、斥候と軽戦車が支える。
  en: Two shield-bearers, backed by a scout and a light tank.
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: scarab
    pilots: ume
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
