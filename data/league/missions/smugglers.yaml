version: 1
name: {ja: カゲロウ一味, en: Mayfly's Gang}
units:
  - frame: ibex
    leader: true
    pilots: jin
    equipment:
      - {card: heat-ray, at: right_arm}
      - {card: cloak, at: back_a}
  - frame: vulture
    pilots: trooper
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: camouflage, at: waist}
  - frame: caracal
    pilots: trooper
    equipment:
      - {card: arc-gun, at: right_arm}
      - {card: shield, at: left_arm}
