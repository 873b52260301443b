version: 1
name: {ja: 右のハサミ, en: Right Claw}
units:
  - frame: jerboa
    pilots: trooper
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: left_leg}
