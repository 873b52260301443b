version: 1
name: {ja: 関所の番人, en: Toll Keepers}
units:
  - frame: scarab
    leader: true
    pilots: boz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: tortoise
    name: {ja: 取り立て屋, en: Collector}
    pilots: driver
    equipment:
      - {card: armor, at: glacis}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: grenade, at: left_shoulder}
