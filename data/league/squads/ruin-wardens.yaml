version: 1
name: {ja: 廃都の墓守, en: Ruin Wardens}
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: tower-shield, at: left_arm}
      - {card: armor, at: torso}
  - frame: camel
    name: {ja: 弔いの鐘, en: Bell}
    pilots: recruit
    equipment:
      - {card: mortar, at: back_a}
      - {card: rifle, at: right_arm}
      - {card: armor, at: torso}
  - frame: camel
    name: {ja: 弔いの鐘, en: Bell}
    pilots: recruit
    equipment:
      - {card: mortar, at: back_a}
      - {card: rifle, at: right_arm}
      - {card: armor, at: torso}
  - frame: vulture
    pilots: io
    equipment:
      - {card: piercing-rifle, at: right_arm}
      - {card: buckler, at: left_arm}
  - frame: jackal
    pilots: cadet
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: shotgun, at: right_arm}
