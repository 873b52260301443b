# No card costs under 4: any card can be sacrificed to stop a hit, so none is junk.
version: 1
equipment:
  rifle:
    name: {ja: ライフル, en: Rifle}
    fits: hand
    cost: 5
    weight: 3
    weapon: {accuracy: 10, damage: 10, max_range: 8}
  machine-gun:
    name: {ja: 機関銃, en: Machine gun}
    fits: [hand, outer]
    cost: 4
    weight: 2
    weapon: {accuracy: 11, damage: 8, max_range: 5}
  long-rifle:
    name: {ja: 狙撃銃, en: Long rifle}
    fits: hand
    cost: 7
    weight: 5
    weapon: {accuracy: 13, damage: 11, min_range: 3, max_range: 11}
  rocket:
    name: {ja: ロケット, en: Rocket}
    fits: outer
    cost: 4
    weight: 2
    weapon: {accuracy: 10, damage: 20, min_range: 2, max_range: 8, uses: 1}
  cannon:
    name: {ja: 長砲身砲, en: Cannon}
    fits: heavy
    cost: 9
    weight: 9
    weapon: {accuracy: 10, damage: 25, min_range: 3, max_range: 12}
  mortar:
    name: {ja: 迫撃砲, en: Mortar}
    fits: heavy
    cost: 6
    weight: 6
    weapon: {accuracy: 11, damage: 16, min_range: 4, max_range: 12, indirect: true, uses: 5}
  knife:
    name: {ja: ナイフ, en: Knife}
    fits: [hand, outer]
    cost: 4
    weight: 1
    weapon: {accuracy: 10, damage: 12, melee: true}
  lance:
    name: {ja: ランス, en: Lance}
    fits: hand
    cost: 5
    weight: 4
    weapon: {accuracy: 11, damage: 15, max_range: 2, melee: true}
  hammer:
    name: {ja: ハンマー, en: Hammer}
    fits: hand
    cost: 5
    weight: 5
    weapon: {accuracy: 9, damage: 20, melee: true}
  claw:
    name: {ja: ハサミ, en: Claw}
    fits: hand
    cost: 5
    weight: 4
    guard: 4
    weapon: {accuracy: 10, damage: 15, melee: true}

  shield:
    name: {ja: 丸盾, en: Round shield}
    fits: hand
    cost: 5
    weight: 3
    guard: 10
  tower-shield:
    name: {ja: 大盾, en: Tower shield}
    fits: hand
    cost: 6
    weight: 6
    guard: 16
  armor:
    name: {ja: 増加装甲, en: Armour plate}
    fits: outer
    cost: 4
    weight: 3
    armour: 6

  scope:
    name: {ja: 照準器, en: Scope}
    fits: inner
    cost: 4
    weight: 1
    modifiers: {sight: 3}
  radar:
    name: {ja: レーダー, en: Radar}
    fits: inner
    cost: 4
    weight: 2
    modifiers: {sensor: 4}
  smoke:
    name: {ja: 煙幕弾, en: Smoke}
    fits: outer
    cost: 4
    weight: 1
    modifiers: {stealth: 3}
  jet:
    name: {ja: 推進器, en: Thruster}
    fits: inner
    cost: 4
    weight: 2
    modifiers: {mobility: 1, speed: 2}
  shock-seat:
    name: {ja: 緩衝シート, en: Shock seat}
    fits: inner
    cost: 4
    weight: 1
    modifiers: {endurance: 4}
  computer:
    name: {ja: 戦術電算機, en: Computer}
    fits: inner
    cost: 5
    weight: 1
    modifiers: {judgement: 1}

  rack:
    name: {ja: 兵装ラック, en: Weapon rack}
    fits: outer
    cost: 4
    weight: 1
    hardpoints:
      - {type: outer, tracking: 10}
      - {type: outer, tracking: 10}
  turret:
    name: {ja: 旋回銃座, en: Swivel mount}
    fits: outer
    cost: 4
    weight: 2
    hardpoints:
      - {type: hand, tracking: 13}
