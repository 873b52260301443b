version: 1
name: {ja: 廃都の墓守, en: Ruin Wardens}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: vulture
    pilots: oren
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: scope, at: head}
  - frame: camel
    pilots: boz
    equipment:
      - {card: mortar, at: back_a}
      - {card: rifle, at: right_arm}
  - frame: caracal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: machine-gun, at: right_arm}
      - {card: radar, at: head}
