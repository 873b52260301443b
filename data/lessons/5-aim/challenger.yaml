version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: caracal
    leader: true
    pilots: sefa
    equipment:
      - {card: pile-driver, at: right_arm}
