version: 1
name: {ja: 左のハサミ, en: Left Claw}
units:
  - frame: jerboa
    pilots: trooper
    equipment:
      - {card: pile-driver, at: right_arm}
      - {card: buckler, at: left_leg}
