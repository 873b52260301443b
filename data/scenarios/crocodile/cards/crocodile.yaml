version: 1
frames:
  crocodile:
    name: {ja: スナワニ, en: Sand Crocodile}
    type: ship
    size: 4
    seats: 4
    cost: 40
    durability: 56
    defence: 5
    evasion: 8
    mobility: 3
    speed: 4
    sight: 9
    sensor: 15
    capacity: 45
    hardpoints:
      - {at: bow, type: heavy, tracking: 12}
      - {at: foredeck, type: heavy, tracking: 14}
      - {at: aft_deck, type: heavy, tracking: 14}
      - {at: port, type: outer, tracking: 11}
      - {at: starboard, type: outer, tracking: 11}
      - {at: port_bow, type: outer, tracking: 8}
      - {at: starboard_bow, type: outer, tracking: 8}
equipment:
  naval-gun:
    name: {ja: 艦砲, en: Naval gun}
    art: cannon
    fits: heavy
    cost: 14
    weight: 11
    weapon: {accuracy: 12, damage: 22, min_range: 3, max_range: 11}
