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
      - {card: jet, at: hip}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rangefinder, at: head}
  - frame: jackal
    pilots: kaya
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: jet, at: hip}
      - {card: camouflage, at: chest}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: rangefinder, at: hull}
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
  - frame: scarab
    pilots: yuzu
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: chest}
      - {card: jet, at: hip}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
