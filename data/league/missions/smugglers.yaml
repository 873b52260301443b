version: 1
name: {ja: カゲロウ一味, en: Mayfly's Gang}
units:
  - frame: ibex
    leader: true
    pilots: jin
    equipment:
      - {card: heat-ray, at: right_arm}
  - frame: vulture
    pilots: trooper
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: camouflage, at: waist}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: arc-gun, at: right_arm}
      - {card: shield, at: left_arm}
