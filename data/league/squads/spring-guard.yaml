version: 1
name: {ja: 泉の守り手, en: Spring Guard}
units:
  - frame: caracal
    leader: true
    pilots: zahra
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: grenade, at: waist}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
