version: 1
name: {ja: ワニ狩り隊, en: Crocodile Hunters}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: jerboa
    pilots: haru
    equipment:
      - {card: pile-driver, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: buckler, at: waist}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
