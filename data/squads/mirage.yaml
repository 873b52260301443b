version: 1
name: {ja: 蜃気楼隊, en: Mirage}
description:
  ja: 妨害と煙幕に紛れて近づき、電撃で動きを止める。
  en: Comes in under jamming and smoke, and stuns what it meets.
units:
  - frame: scarab
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: camouflage, at: left_shoulder}
      - {card: jammer, at: hip}
  - frame: caracal
    pilots: zahra
    equipment:
      - {card: arc-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: head}
  - frame: jackal
    pilots: oren
    equipment:
      - {card: arc-gun, at: right_arm}
      - {card: jammer, at: waist}
      - {card: rocket, at: left_shoulder}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jammer, at: hip}
  - frame: jackal
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
      - {card: jammer, at: waist}
      - {card: smoke, at: left_shoulder}
      - {card: shield, at: left_arm}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: jammer, at: engine}
      - {card: buckler, at: glacis}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
      - {card: smoke, at: waist}
      - {card: jammer, at: head}
