version: 1
name: {ja: 夜襲班, en: Night Raiders}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: right_shoulder}
  - frame: jerboa
    pilots: jin
    equipment:
      - {card: pistol, at: right_arm}
      - {card: charge, at: left_leg}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: bazooka, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: charge, at: waist}
  - frame: fennec
    pilots: rui
    equipment:
      - {card: rifle, at: right_arm}
      - {card: charge, at: waist}
