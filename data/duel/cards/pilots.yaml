version: 1
relic_pilots:
  akari:
    name: {ja: アカリ, en: Akari}
    position: 4
    hit: 4
    power: 4
    armour: 4
    relic_user: true
  kaito:
    name: {ja: カイト, en: Kaito}
    position: 6
    hit: 4
    power: 4
    armour: 2
    relic_user: true
  layla:
    name: {ja: ライラ, en: Layla}
    position: 3
    hit: 6
    power: 4
    armour: 3
    relic_user: true
  iwao:
    name: {ja: イワオ, en: Iwao}
    position: 2
    hit: 3
    power: 5
    armour: 6
    relic_user: true
  tariq:
    name: {ja: ターリク, en: Tariq}
    position: 4
    hit: 4
    power: 4
    armour: 4
  suzu:
    name: {ja: スズ, en: Suzu}
    position: 6
    hit: 5
    power: 3
    armour: 2
  olga:
    name: {ja: オルガ, en: Olga}
    position: 3
    hit: 6
    power: 5
    armour: 2
  bakr:
    name: {ja: バクル, en: Bakr}
    position: 2
    hit: 4
    power: 4
    armour: 6
