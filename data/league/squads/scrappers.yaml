version: 1
name: {ja: くず鉄拾い, en: Scrap Pickers}
units:
  - frame: camel
    leader: true
    pilots: pip
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: torso}
      - {card: grenade, at: left_shoulder}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
