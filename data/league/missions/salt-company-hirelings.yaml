version: 1
name: {ja: 日雇いの傭兵, en: Day Hires}
units:
  - frame: caracal
    name: {ja: 日雇い, en: Day Hire}
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    name: {ja: 日雇い, en: Day Hire}
    pilots: trooper
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: gecko
    name: {ja: 日雇い, en: Day Hire}
    pilots: trooper
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
