version: 1
frames:
  pelican:
    name: {ja: ペリカン, en: Pelican}
    type: tank
    size: 2
    cost: 10
    durability: 30
    defence: 2
    evasion: 10
    mobility: 3
    speed: 4
    sight: 6
    sensor: 9
    capacity: 10
    hardpoints:
      - {at: glacis, type: outer, tracking: 6}
      - {at: left_side, type: outer, tracking: 6}
      - {at: right_side, type: outer, tracking: 6}
