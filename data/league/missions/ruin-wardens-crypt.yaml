version: 1
name: {ja: 地下墓の番人, en: Crypt Guards}
units:
  - frame: scarab
    pilots: trooper
    equipment:
      - {card: hammer, at: right_arm}
      - {card: shield, at: left_arm}
