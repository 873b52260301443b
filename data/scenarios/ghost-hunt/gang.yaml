version: 1
name: {ja: カゲロウ一味, en: Thieves}
units:
  - frame: jerboa
    name: {ja: カゲロウ, en: Mayfly}
    leader: true
    pilots: jin
    equipment:
      - {card: needle-gun, at: right_arm}
      - {card: cloak, at: back_b}
      - {card: jammer, at: chest}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: pistol, at: right_arm}
      - {card: jammer, at: waist}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: jammer, at: waist}
