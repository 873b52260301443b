version: 1
name: {ja: 泉の守り手, en: Spring Guard}
units:
  - frame: caracal
    leader: true
    pilots: zahra
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: vulture
    name: {ja: アオサギ, en: Heron}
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
      - {card: grenade, at: left_shoulder}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: flamer, at: turret}
