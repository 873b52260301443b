version: 1
name: {ja: バジル砲兵隊, en: Basil's Battery}
units:
  - frame: tortoise
    leader: true
    pilots: basil
    equipment:
      - {card: armor, at: glacis}
      - {card: machine-gun, at: hatch}
  - frame: camel
    pilots: trooper
    equipment:
      - {card: mortar, at: back_a}
      - {card: rifle, at: right_arm}
  - frame: fennec
    name: {ja: 観測手, en: Spotter}
    pilots: cadet
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: buckler, at: left_arm}
      - {card: kite, at: waist}
  - frame: caracal
    pilots: trooper
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
