# A shape is drawn in rows: x is a cell and . is a gap.
version: 1
obstacles:
  barricade:
    name: {ja: バリケード, en: Barricade}
    terrain: barricade
    shape: [xx]
    cost: 2
  corner-wall:
    name: {ja: 鉤形の壁, en: Corner wall}
    terrain: barricade
    shape: [xx, x.]
    cost: 3
  foxhole:
    name: {ja: たこつぼ, en: Foxhole}
    terrain: trench
    shape: [x]
    cost: 1
  trench:
    name: {ja: 塹壕, en: Trench}
    terrain: trench
    shape: [xxx]
    cost: 2
  wire:
    name: {ja: 鉄条網, en: Wire}
    terrain: wire
    shape: [xxxx]
    cost: 1
  mines:
    name: {ja: 地雷原, en: Minefield}
    traits: {mine: 10}
    shape: [xxxx]
    cost: 2
