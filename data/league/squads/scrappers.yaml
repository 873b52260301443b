version: 1
name: {ja: くず鉄拾い, en: Scrap Pickers}
units:
  - frame: scarab
    leader: true
    pilots: pip
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: pistol, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: grenade, at: left_shoulder}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: shotgun, at: right_arm}
