version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
  - frame: fennec
    pilots: yuzu
