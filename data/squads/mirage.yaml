version: 1
name: {ja: 蜃気楼隊, en: Mirage}
description:
  ja: 妨害と煙幕に紛れて近づく。先駆けの一機が電撃で動きを止める。
  en: Comes in under jamming and smoke, behind a scout that stuns.
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: buckler, at: chest}
  - frame: scarab
    pilots: sefa
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: jammer, at: hip}
      - {card: smoke, at: left_shoulder}
  - frame: caracal
    pilots: niko
    without: [knife]
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: head}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: jammer, at: engine}
      - {card: buckler, at: glacis}
  - frame: gecko
    pilots: rui
    equipment:
      - {card: autocannon, at: turret}
      - {card: jammer, at: engine}
      - {card: buckler, at: glacis}
  - frame: fennec
    pilots: haru
    equipment:
      - {card: arc-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: head}
  - frame: caracal
    pilots: mina
    without: [knife]
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: head}
      - {card: smoke, at: right_shoulder}
