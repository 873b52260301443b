# A weapon with no `cost` costs the least that its numbers allow: see docs/duel.md.
version: 1
weapons:
  quills:
    name: {ja: 羽根矢, en: Quills}
    power: 5
  sun-bow:
    name: {ja: 日輪の弓, en: Sun Bow}
    power: 10
  sand-jar:
    name: {ja: 砂嵐の壺, en: Storm Jar}
    power: 10
    hit: -1
  wisp-lamp:
    name: {ja: 鬼火のランプ, en: Wisp Lamp}
    power: 10
    traits: sharp_damage
  glare:
    name: {ja: 眼光, en: Glare}
    power: 20
    hit: -1
  star-needle:
    name: {ja: 星の針, en: Star Needle}
    power: 15
    traits: sharp_hit
  noon-ray:
    name: {ja: 正午の光, en: Noon Ray}
    power: 20
    hit: -2
    traits: sharp_damage
  ward-bell:
    name: {ja: 魔除けの鐘, en: Ward Bell}
    power: 5
    traits: interceptor
  bronze-mirror:
    name: {ja: 銅鏡, en: Bronze Mirror}
    power: 10
    traits: interceptor
  sickle-sword:
    name: {ja: 鎌剣, en: Sickle Sword}
    power: 20
    melee: true
  lion-paw:
    name: {ja: 獅子の爪, en: Lion Claws}
    power: 15
    melee: true
    traits: sharp_damage
  ring-sword:
    name: {ja: 環頭大刀, en: Ring Sword}
    power: 15
    melee: true
    traits: interceptor
  stone-maul:
    name: {ja: 石槌, en: Stone Maul}
    power: 20
    hit: -1
    melee: true
  reed-spear:
    name: {ja: 葦の槍, en: Reed Spear}
    power: 15
    melee: true
    traits: sharp_hit
