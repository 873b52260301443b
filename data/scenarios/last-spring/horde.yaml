version: 1
name: {ja: 砂嵐団, en: Sandstorm Gang}
units:
  - frame: caracal
    leader: true
    pilots: zahra
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: right_shoulder}
  - frame: jerboa
    pilots: sefa
    equipment:
      - {card: lance, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: jackal
    pilots: rui
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: rocket, at: left_shoulder}
  - frame: gecko
    pilots: tilda
    equipment:
      - {card: autocannon, at: turret}
      - {card: buckler, at: glacis}
