version: 1
name: {ja: 町の自警団, en: Town Watch}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: radar, at: head}
  - frame: fennec
    pilots: rui
    equipment:
      - {card: rifle, at: right_arm}
      - {card: radar, at: head}
  - frame: jerboa
    pilots: haru
    equipment:
      - {card: lance, at: right_arm}
      - {card: buckler, at: left_leg}
  - frame: jackal
    pilots: zahra
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
