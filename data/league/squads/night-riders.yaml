version: 1
name: {ja: 夜駆け組, en: Night Riders}
units:
  - frame: jerboa
    leader: true
    pilots: haru
    equipment:
      - {card: lance, at: right_arm}
      - {card: buckler, at: left_leg}
      - {card: cloak, at: back_b}
  - frame: caracal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
