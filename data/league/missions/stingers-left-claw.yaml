version: 1
name: {ja: 左のハサミ, en: Left Claw}
units:
  - frame: jerboa
    pilots: cadet
    equipment:
      - {card: pile-driver, at: right_arm}
