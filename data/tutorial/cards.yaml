# The guided battle's own cards. Its script depends on these numbers.
version: 1
equipment:
  training-rifle:
    name: {ja: ライフル, en: Rifle}
    art: rifle
    fits: hand
    cost: 5
    weight: 3
    weapon: {accuracy: 10, damage: 10, max_range: 8}
  training-shield: {name: {ja: 丸盾, en: Shield}, art: shield, fits: hand, cost: 6, weight: 3, guard: 10}
  training-knife:
    name: {ja: ナイフ, en: Knife}
    art: knife
    fits: outer
    cost: 4
    weight: 1
    weapon: {accuracy: 10, damage: 12, melee: true}
pilots:
  training-mina: {name: {ja: ミナ, en: Mina}, art: mina, cost: 9, endurance: 6, judgement: 7, skills: {humanoid: 4}}
  training-niko: {name: {ja: ニコ, en: Niko}, art: niko, cost: 4, endurance: 6, judgement: 3, skills: {humanoid: 4}}
  training-gantz: {name: {ja: ガンツ, en: Gantz}, art: gantz, cost: 6, endurance: 7, judgement: 5, skills: {humanoid: 4}}
  training-zahra: {name: {ja: ザハラ, en: Zahra}, art: zahra, cost: 6, endurance: 6, judgement: 5, skills: {humanoid: 4}}
frames:
  training-caracal:
    name: {ja: カラカル, en: Caracal}
    art: caracal
    type: humanoid
    size: 1
    cost: 7
    durability: 14
    defence: 2
    evasion: 12
    mobility: 4
    speed: 6
    sight: 5
    sensor: 12
    stealth: 0
    capacity: 12
    hardpoints:
      - {at: left_arm, type: hand, tracking: 10}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: right_leg, type: outer, tracking: 10}
  training-fennec:
    name: {ja: フェネック, en: Fennec}
    art: fennec
    type: humanoid
    size: 1
    cost: 7
    durability: 10
    defence: 2
    evasion: 12
    mobility: 3
    speed: 6
    sight: 5
    sensor: 12
    stealth: 0
    capacity: 12
    hardpoints:
      - {at: left_arm, type: hand, tracking: 10}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: right_leg, type: outer, tracking: 10}
  training-scarab:
    name: {ja: スカラベ, en: Scarab}
    art: scarab
    type: humanoid
    size: 1
    cost: 7
    durability: 10
    defence: 2
    evasion: 12
    mobility: 3
    speed: 6
    sight: 5
    sensor: 12
    stealth: 0
    capacity: 12
    hardpoints:
      - {at: left_arm, type: hand, tracking: 10}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: right_leg, type: outer, tracking: 10}
  training-camel:
    name: {ja: ヒトコブ, en: Camel}
    art: camel
    type: humanoid
    size: 1
    cost: 7
    durability: 14
    defence: 2
    evasion: 12
    mobility: 3
    speed: 6
    sight: 5
    sensor: 12
    stealth: 0
    capacity: 12
    hardpoints:
      - {at: left_arm, type: hand, tracking: 10}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: right_leg, type: outer, tracking: 10}
