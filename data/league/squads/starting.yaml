version: 1
name: {ja: 駆け出し小隊, en: Newcomers}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: caracal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: oren
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: left_arm}
