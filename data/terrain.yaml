# `cost` is what a step onto a cell costs, or `impassable`; `cost_by_type` overrides it for a
# frame type. `colour` draws the cell where a map's own pictures are missing.
# Demolition of at least `strength` levels a cell to sand, or to the terrain that `leaves` names.
version: 1
terrain:
  sand:
    name: {ja: 砂地, en: Sand}
    colour: "#f0d9a4"
  road:
    name: {ja: 道路, en: Road}
    colour: "#d0b48c"
  dune:
    name: {ja: 砂丘, en: Dune}
    cost: 2
    cost_by_type: {tank: 1, ship: 1}
    cover: 1
    colour: "#e7c07a"
  ruins:
    name: {ja: 廃墟, en: Ruins}
    cost: 2
    cost_by_type: {tank: 3, ship: 3}
    cover: 2
    colour: "#c9ad86"
  quicksand:
    name: {ja: 流砂, en: Quicksand}
    cost: 3
    cost_by_type: {tank: 2, ship: 2}
    colour: "#c99a5c"
  oasis:
    name: {ja: オアシス, en: Oasis}
    cost: 3
    cost_by_type: {tank: impassable, ship: impassable}
    colour: "#6cbfb0"
  rock:
    name: {ja: 岩, en: Rock}
    cost: impassable
    blocks_sight: true
    colour: "#7d6258"
  barricade:
    name: {ja: バリケード, en: Barricade}
    cost: impassable
    blocks_sight: true
    strength: 2
    colour: "#a39a6a"
  trench:
    name: {ja: 塹壕, en: Trench}
    cost: 2
    cover: 2
    strength: 2
    colour: "#a9865a"
  wire:
    name: {ja: 鉄条網, en: Wire}
    cost: 4
    cost_by_type: {tank: 2, ship: 2}
    strength: 1
    colour: "#b7ab98"
  hulk:
    name: {ja: 廃船, en: Hulk}
    cost: impassable
    blocks_sight: true
    colour: "#7d4030"
  townhouse:
    name: {ja: 町家, en: Townhouse}
    cost: impassable
    blocks_sight: true
    colour: "#565c8c"
