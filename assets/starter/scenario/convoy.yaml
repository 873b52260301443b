# yaml-language-server: $schema=schemas/squad.schema.json
version: 1
name: {ja: 輸送隊, en: Convoy}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: fennec
    pilots: rui
    equipment:
      - {card: rifle, at: right_arm}
  - frame: camel
    name: {ja: マザー, en: Mother}
    pilots: boz
    equipment:
      - {card: shield, at: right_arm}
      - {card: armor, at: torso}
