version: 1
name: {ja: 第三偵察隊, en: Third Patrol}
units:
  - frame: caracal
    leader: true
    pilots: mina
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
      - {card: smoke, at: right_shoulder}
  - frame: fennec
    pilots: niko
    equipment:
      - {card: rifle, at: right_arm}
      - {card: smoke, at: waist}
  - frame: jackal
    pilots: haru
    equipment:
      - {card: lance, at: right_arm}
      - {card: buckler, at: waist}
  - frame: scarab
    pilots: gantz
    equipment:
      - {card: shotgun, at: right_arm}
  - frame: jackal
    pilots: ume
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
