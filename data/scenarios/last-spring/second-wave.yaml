version: 1
name: {ja: 砂嵐団の後詰め, en: Second Wave}
units:
  - frame: jackal
    pilots: kaya
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: buckler, at: waist}
  - frame: camel
    pilots: basil
    equipment:
      - {card: mortar, at: back_a}
