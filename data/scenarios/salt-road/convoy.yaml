version: 1
name: {ja: 給水隊, en: Water Convoy}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: fennec
    pilots: rui
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: waist}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: pelican
    name: {ja: ペリカン号, en: Pelican}
    pilots: dona
    equipment:
      - {card: armor, at: glacis}
      - {card: buckler, at: left_side}
