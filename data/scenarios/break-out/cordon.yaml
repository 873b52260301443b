version: 1
name: {ja: 峠の封鎖隊, en: Cordon}
units:
  - frame: caracal
    leader: true
    pilots: kaya
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
  - frame: tortoise
    pilots: tilda
    equipment:
      - {card: armor, at: glacis}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
