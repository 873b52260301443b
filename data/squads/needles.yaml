version: 1
name: {ja: 縫い針小隊, en: Needle Platoon}
description:
  ja: 部位狙いで、盾も身代わりも届かない所を撃ち抜く。
  en: Aims every shot where no shield or card can stop it.
units:
  - frame: scarab
    leader: true
    pilots: mina
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: camouflage, at: left_shoulder}
      - {card: jammer, at: hip}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: rangefinder, at: head}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: rui
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
      - {card: buckler, at: left_shoulder}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jet, at: hip}
      - {card: buckler, at: chest}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: rangefinder, at: hull}
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: jackal
    pilots: boz
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: camouflage, at: waist}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: buckler, at: waist}
