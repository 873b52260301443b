version: 1
name: {ja: 関所破り, en: Gate Crashers}
description:
  ja: 狙撃手と砲手の援護で、俊足の1機が飛びこむ。
  en: A fast raider rushes in, covered by a sniper and a gunner.
units:
  - frame: scarab
    leader: true
    pilots: gantz
    equipment:
      - {card: rifle, at: right_arm}
      - {card: shield, at: left_arm}
  - frame: jerboa
    pilots: rui
    equipment:
      - {card: heat-ray, at: right_arm}
  - frame: vulture
    pilots: io
    equipment:
      - {card: long-rifle, at: right_arm}
  - frame: camel
    pilots: boz
    equipment:
      - {card: autocannon, at: back_a}
      - {card: armor, at: torso}
