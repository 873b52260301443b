version: 1
frames:
  caracal:
    name: {ja: カラカル, en: Caracal}
    type: humanoid
    size: 1
    cost: 6
    durability: 14
    defence: 2
    evasion: 12
    mobility: 4
    speed: 6
    sight: 7
    sensor: 12
    stealth: 0
    capacity: 12
    hardpoints:
      - {at: head, type: inner, tracking: 6}
      - {at: left_arm, type: hand, tracking: 9}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: right_shoulder, type: outer, tracking: 9}
      - {at: right_leg, type: outer, tracking: 10}
      - {at: hip, type: inner, tracking: 6}
    standard:
      - {card: knife, at: right_leg}

  fennec:
    name: {ja: フェネック, en: Fennec}
    type: humanoid
    size: 1
    cost: 10
    durability: 10
    defence: 1
    evasion: 14
    mobility: 5
    speed: 8
    sight: 10
    sensor: 16
    stealth: 1
    capacity: 6
    hardpoints:
      - {at: head, type: inner, tracking: 6}
      - {at: left_arm, type: hand, tracking: 8}
      - {at: right_arm, type: hand, tracking: 9}
      - {at: back_a, type: outer, tracking: 8}
      - {at: waist, type: outer, tracking: 8}

  jerboa:
    name: {ja: トビネズミ, en: Jerboa}
    type: humanoid
    size: 1
    cost: 8
    durability: 10
    defence: 1
    evasion: 13
    mobility: 6
    speed: 10
    sight: 8
    sensor: 11
    stealth: 3
    capacity: 7
    hardpoints:
      - {at: chest, type: inner, tracking: 6}
      - {at: right_arm, type: hand, tracking: 9}
      - {at: back_b, type: outer, tracking: 8}
      - {at: left_leg, type: outer, tracking: 10}
      - {at: hip, type: inner, tracking: 6}

  vulture:
    name: {ja: ハゲワシ, en: Vulture}
    type: humanoid
    size: 1
    cost: 6
    durability: 12
    defence: 1
    evasion: 12
    mobility: 4
    speed: 6
    sight: 9
    sensor: 12
    stealth: 2
    capacity: 9
    hardpoints:
      - {at: head, type: inner, tracking: 6}
      - {at: left_arm, type: hand, tracking: 8}
      - {at: right_arm, type: hand, tracking: 13}
      - {at: back_a, type: outer, tracking: 9}
      - {at: waist, type: outer, tracking: 9}

  camel:
    name: {ja: ヒトコブ, en: Camel}
    type: humanoid
    size: 1
    cost: 4
    durability: 16
    defence: 2
    evasion: 11
    mobility: 3
    speed: 5
    sight: 7
    sensor: 12
    stealth: 0
    capacity: 15
    hardpoints:
      - {at: back_a, type: heavy, tracking: 10}
      - {at: back_b, type: outer, tracking: 9}
      - {at: left_shoulder, type: outer, tracking: 9}
      - {at: right_arm, type: hand, tracking: 8}
      - {at: torso, type: outer, tracking: 6}
      - {at: waist, type: inner, tracking: 6}

  scarab:
    name: {ja: スカラベ, en: Scarab}
    type: humanoid
    size: 1
    cost: 6
    durability: 18
    defence: 3
    evasion: 11
    mobility: 4
    speed: 5
    sight: 6
    sensor: 10
    stealth: 0
    capacity: 15
    hardpoints:
      - {at: left_arm, type: hand, tracking: 9}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: chest, type: outer, tracking: 6}
      - {at: torso, type: outer, tracking: 6}
      - {at: left_shoulder, type: outer, tracking: 8}
      - {at: hip, type: inner, tracking: 6}

  jackal:
    name: {ja: ジャッカル, en: Jackal}
    type: humanoid
    size: 1
    cost: 4
    durability: 12
    defence: 1
    evasion: 12
    mobility: 4
    speed: 6
    sight: 7
    sensor: 10
    stealth: 0
    capacity: 10
    hardpoints:
      - {at: left_arm, type: hand, tracking: 8}
      - {at: right_arm, type: hand, tracking: 10}
      - {at: left_shoulder, type: outer, tracking: 10}
      - {at: waist, type: outer, tracking: 9}

  ibex:
    name: {ja: アイベックス, en: Ibex}
    type: humanoid
    size: 1
    cost: 15
    durability: 14
    defence: 2
    evasion: 13
    mobility: 5
    speed: 7
    sight: 8
    sensor: 12
    stealth: 0
    capacity: 11
    hardpoints:
      - {at: head, type: inner, tracking: 6}
      - {at: left_arm, type: hand, tracking: 12}
      - {at: right_arm, type: hand, tracking: 12}
      - {at: back_a, type: outer, tracking: 12}
      - {at: left_leg, type: outer, tracking: 9}
    standard:
      - {card: sabre, at: left_arm}

  gecko:
    name: {ja: ヤモリ, en: Gecko}
    type: tank
    size: 1
    cost: 6
    durability: 13
    defence: 2
    evasion: 11
    mobility: 5
    speed: 9
    sight: 8
    sensor: 13
    stealth: 1
    capacity: 9
    hardpoints:
      - {at: turret, type: heavy, tracking: 10}
      - {at: hatch, type: outer, tracking: 12}
      - {at: glacis, type: outer, tracking: 8}
      - {at: engine, type: inner, tracking: 6}

  tortoise:
    name: {ja: リクガメ, en: Tortoise}
    type: tank
    size: 2
    cost: 5
    durability: 21
    defence: 4
    evasion: 10
    mobility: 3
    speed: 4
    sight: 7
    sensor: 12
    stealth: 0
    capacity: 18
    hardpoints:
      - {at: turret, type: heavy, tracking: 12}
      - {at: hatch, type: outer, tracking: 9}
      - {at: glacis, type: outer, tracking: 6}
      - {at: left_side, type: outer, tracking: 8}
      - {at: hull, type: inner, tracking: 6}
    standard:
      - {card: cannon, at: turret}

  scorpion:
    name: {ja: サソリ, en: Scorpion}
    type: tank
    size: 2
    seats: 2
    cost: 9
    durability: 19
    defence: 3
    evasion: 11
    mobility: 4
    speed: 5
    sight: 7
    sensor: 12
    stealth: 0
    capacity: 17
    hardpoints:
      - {at: turret, type: heavy, tracking: 11}
      - {at: left_side, type: hand, tracking: 10}
      - {at: right_side, type: hand, tracking: 10}
      - {at: glacis, type: outer, tracking: 6}
      - {at: mast, type: inner, tracking: 6}
      - {at: engine, type: inner, tracking: 6}
    standard:
      - {card: claw, at: left_side}

  ray:
    name: {ja: スナエイ, en: Sand Ray}
    type: ship
    size: 2
    seats: 2
    cost: 10
    durability: 22
    defence: 2
    evasion: 11
    mobility: 5
    speed: 8
    sight: 8
    sensor: 14
    stealth: 0
    capacity: 16
    hardpoints:
      - {at: foredeck, type: heavy, tracking: 12}
      - {at: port, type: outer, tracking: 12}
      - {at: starboard, type: outer, tracking: 12}
      - {at: bridge, type: inner, tracking: 6}
      - {at: stern, type: outer, tracking: 8}

  whale:
    name: {ja: スナクジラ, en: Sand Whale}
    type: ship
    size: 3
    seats: 3
    cost: 7
    durability: 36
    defence: 4
    evasion: 8
    mobility: 3
    speed: 5
    sight: 8
    sensor: 15
    stealth: 0
    capacity: 30
    hardpoints:
      - {at: foredeck, type: heavy, tracking: 12}
      - {at: aft_deck, type: heavy, tracking: 11}
      - {at: port, type: outer, tracking: 9}
      - {at: starboard, type: outer, tracking: 9}
      - {at: bow, type: outer, tracking: 8}
      - {at: bridge, type: inner, tracking: 6}
      - {at: stern, type: inner, tracking: 6}
