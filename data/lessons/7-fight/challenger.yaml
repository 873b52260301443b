version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
