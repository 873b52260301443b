version: 1
name: {ja: つむじ風, en: Dust Devils}
description:
  ja: 速さで目標を先に取り、懐に飛び込んで斬る。
  en: Takes the objectives first, then darts in with blades and shotguns.
units:
  - frame: ibex
    leader: true
    pilots: mina
    equipment:
      - {card: heat-ray, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: ibex
    pilots: rui
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: jerboa
    pilots: yuzu
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
      - {card: buckler, at: back_b}
  - frame: jackal
    pilots: oren
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
  - frame: jerboa
    pilots: zahra
    equipment:
      - {card: flamer, at: right_arm}
      - {card: pistol, at: left_leg}
      - {card: buckler, at: back_b}
  - frame: fennec
    pilots: jin
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: gantz
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
