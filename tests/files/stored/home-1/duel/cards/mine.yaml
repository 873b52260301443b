weapons:
  sling:
    name: {ja: 投石器, en: Sling}
    power: 15
    hit: -1
relics:
  golem:
    name: {ja: ゴーレム, en: Golem}
    sheets:
      - {position: 8, hit: 9, armour: 13, capacity: 10, weapons: [sling, stone-maul]}
relic_pilots:
  nao: {name: Nao, position: 4, hit: 4, power: 4, armour: 4, relic_user: true}
