# yaml-language-server: $schema=schemas/squad.schema.json
version: 1
name: {ja: 井戸の番人, en: Well Guards}
units:
  - frame: caracal
    leader: true
    pilots: tilda
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
