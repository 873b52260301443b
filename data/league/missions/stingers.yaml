version: 1
name: {ja: 毒針中隊, en: Stinger Company}
units:
  - frame: ibex
    leader: true
    pilots: sefa
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: buckler, at: back_a}
      - {card: armor, at: left_leg}
  - frame: scarab
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
  - frame: scorpion
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
  - frame: caracal
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
