name: {ja: 銛打ち, en: Harpooners}
description: One frame and a long spear.
units:
  - frame: caracal
    name: Old Red
    leader: true
    pilots: [ada]
    without: [knife]
    equipment:
      - {card: harpoon, at: right_arm}
      - {card: shield, at: left_arm}
