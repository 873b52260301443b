version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: training-caracal
    leader: true
    pilots: training-mina
    equipment:
      - {card: training-rifle, at: right_arm}
      - {card: training-shield, at: left_arm}
      - {card: training-knife, at: right_leg}
  - {frame: training-fennec, pilots: training-niko}
