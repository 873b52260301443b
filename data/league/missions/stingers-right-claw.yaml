version: 1
name: {ja: 右のハサミ, en: Right Claw}
units:
  - frame: jerboa
    pilots: cadet
    equipment:
      - {card: shotgun, at: right_arm}
