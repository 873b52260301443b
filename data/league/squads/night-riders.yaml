version: 1
name: {ja: 夜駆け組, en: Night Riders}
units:
  - frame: caracal
    leader: true
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jerboa
    pilots: haru
    equipment:
      - {card: lance, at: right_arm}
      - {card: jet, at: hip}
  - frame: jerboa
    pilots: jin
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: smoke, at: back_b}
  - frame: gecko
    pilots: driver
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
  - frame: fennec
    pilots: yuzu
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
