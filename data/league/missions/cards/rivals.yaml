# Only the missions have these, so no profile can buy or salvage them.
version: 1
pilots:
  trooper:
    name: {ja: 古参兵, en: Trooper}
    generic: true
    art: driver
    cost: 5
    endurance: 6
    judgement: 5
    skills: {humanoid: 4, tank: 4, ship: 4}
  guard:
    name: {ja: 近衛兵, en: Royal guard}
    generic: true
    art: cadet
    cost: 9
    endurance: 7
    judgement: 6
    skills: {humanoid: 5, tank: 5, ship: 5}
frames:
  barge:
    name: {ja: 運搬車, en: Hauler}
    art: pelican
    type: tank
    size: 2
    cost: 10
    durability: 24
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
  junker:
    name: {ja: ポンコツ, en: Junker}
    art: camel
    type: humanoid
    size: 1
    cost: 3
    durability: 5
    defence: 0
    evasion: 10
    mobility: 3
    speed: 4
    sight: 6
    sensor: 8
    capacity: 6
    hardpoints:
      - {at: right_arm, type: hand, tracking: 9}
