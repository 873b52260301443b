version: 1
name: {ja: 夜襲班, en: Night Raiders}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: charge, at: right_shoulder}
  - frame: jerboa
    pilots: jin
    equipment:
      - {card: rifle, at: right_arm}
      - {card: smoke, at: back_b}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: shotgun, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: waist}
  - frame: scarab
    pilots: boz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: charge, at: left_shoulder}
