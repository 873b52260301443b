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
    weapon: {accuracy: 12, damage: 12, min_range: 4, max_range: 11}
  pistol:
    name: {ja: 拳銃, en: Pistol}
    fits: [hand, outer]
    cost: 4
    weight: 1
    weapon: {accuracy: 10, damage: 8, max_range: 6}
  shotgun:
    name: {ja: 散弾銃, en: Shotgun}
    fits: hand
    cost: 5
    weight: 3
    weapon: {accuracy: 10, damage: 13, max_range: 4}
  heat-ray:
    name: {ja: 熱線銃, en: Heat ray}
    fits: hand
    cost: 10
    weight: 4
    weapon: {accuracy: 12, damage: 13, max_range: 8}
  flamer:
    name: {ja: 火炎放射器, en: Flamer}
    fits: [hand, heavy]
    cost: 5
    weight: 4
    weapon: {accuracy: 12, damage: 20, max_range: 3, uses: 3}
  bazooka:
    name: {ja: 無反動砲, en: Bazooka}
    fits: hand
    cost: 6
    weight: 3
    weapon: {accuracy: 10, damage: 20, min_range: 2, max_range: 7, uses: 3}
    traits: {demolition: 2}
  grenade:
    name: {ja: 手榴弾, en: Grenade}
    fits: [outer, hand]
    cost: 4
    weight: 1
    weapon: {accuracy: 9, damage: 16, min_range: 2, max_range: 4, indirect: true, uses: 2}
  rocket:
    name: {ja: ロケット, en: Rocket}
    fits: outer
    cost: 4
    weight: 2
    weapon: {accuracy: 11, damage: 20, min_range: 2, max_range: 8, uses: 1}
  missile:
    name: {ja: 誘導弾, en: Missile}
    fits: outer
    cost: 5
    weight: 3
    weapon: {accuracy: 12, damage: 18, min_range: 3, max_range: 12, indirect: true, uses: 3}
  autocannon:
    name: {ja: 機関砲, en: Autocannon}
    fits: heavy
    cost: 7
    weight: 6
    weapon: {accuracy: 12, damage: 14, max_range: 8}
  cannon:
    name: {ja: 長砲身砲, en: Cannon}
    fits: heavy
    cost: 8
    weight: 9
    weapon: {accuracy: 11, damage: 22, min_range: 3, max_range: 12}
  mortar:
    name: {ja: 迫撃砲, en: Mortar}
    fits: heavy
    cost: 6
    weight: 6
    weapon: {accuracy: 12, damage: 16, min_range: 3, max_range: 12, indirect: true, uses: 6}
  howitzer:
    name: {ja: 榴弾砲, en: Howitzer}
    fits: heavy
    cost: 8
    weight: 11
    weapon: {accuracy: 11, damage: 25, min_range: 5, max_range: 14, indirect: true, uses: 6}
    traits: {splash: 4, demolition: 2}
  knife:
    name: {ja: ナイフ, en: Knife}
    fits: [hand, outer]
    cost: 4
    weight: 1
    weapon: {accuracy: 10, damage: 12, melee: true}
  sabre:
    name: {ja: 曲刀, en: Sabre}
    fits: hand
    cost: 4
    weight: 2
    weapon: {accuracy: 13, damage: 15, melee: true}
  lance:
    name: {ja: ランス, en: Lance}
    fits: hand
    cost: 4
    weight: 4
    weapon: {accuracy: 11, damage: 15, max_range: 2, melee: true}
  hammer:
    name: {ja: ハンマー, en: Hammer}
    fits: hand
    cost: 5
    weight: 5
    weapon: {accuracy: 9, damage: 20, melee: true}
  pile-driver:
    name: {ja: 杭打ち機, en: Pile driver}
    fits: hand
    cost: 5
    weight: 4
    weapon: {accuracy: 10, damage: 32, melee: true, uses: 2}
    traits: {piercing: 3}
  claw:
    name: {ja: ハサミ, en: Claw}
    fits: hand
    cost: 5
    weight: 4
    guard: 4
    weapon: {accuracy: 10, damage: 15, melee: true}
  piercing-rifle:
    name: {ja: 徹甲銃, en: Piercing rifle}
    fits: hand
    cost: 7
    weight: 4
    weapon: {accuracy: 10, damage: 10, min_range: 2, max_range: 8}
    traits: {piercing: 2}
  needle-gun:
    name: {ja: 針撃ち銃, en: Needle gun}
    fits: hand
    cost: 6
    weight: 2
    weapon: {accuracy: 10, damage: 10, max_range: 5}
    when: {aimed: true}
    traits: {precision: 2, piercing: 1}
  arc-gun:
    name: {ja: 電撃銃, en: Arc gun}
    fits: hand
    cost: 6
    weight: 3
    weapon: {accuracy: 9, damage: 5, max_range: 5}
    traits: {stun: 1}
  cluster-rocket:
    name: {ja: 散布弾, en: Cluster rocket}
    fits: outer
    cost: 6
    weight: 3
    weapon: {accuracy: 12, damage: 10, min_range: 3, max_range: 11, indirect: true, uses: 3}
    traits: {splash: 5}
  charge:
    name: {ja: 爆薬, en: Blast charge}
    fits: [outer, hand]
    cost: 4
    weight: 1
    weapon: {accuracy: 9, damage: 18, max_range: 3, uses: 2}
    traits: {demolition: 3, splash: 4}

  buckler:
    name: {ja: 小盾, en: Buckler}
    fits: [outer, hand]
    cost: 4
    weight: 1
    guard: 5
  shield:
    name: {ja: 丸盾, en: Round shield}
    fits: hand
    cost: 5
    weight: 3
    guard: 10
  tower-shield:
    name: {ja: 大盾, en: Tower shield}
    fits: hand
    cost: 5
    weight: 6
    guard: 16
  armor:
    name: {ja: 増加装甲, en: Armour plate}
    fits: outer
    cost: 4
    weight: 3
    armour: 6
  plating:
    name: {ja: 全身装甲, en: Full plating}
    fits: outer
    cost: 6
    weight: 5
    armour: 2
    modifiers: {defence: 1}
  cloak:
    name: {ja: 砂塵マント, en: Dust cloak}
    fits: outer
    cost: 8
    weight: 2
    modifiers: {evasion: 1, stealth: 1}

  scope:
    name: {ja: 照準器, en: Scope}
    fits: inner
    cost: 4
    weight: 1
    modifiers: {sight: 3}
  rangefinder:
    name: {ja: 測距儀, en: Rangefinder}
    fits: inner
    cost: 4
    weight: 1
    when: {min_range: 7}
    traits: {precision: 2}
  jammer:
    name: {ja: 妨害装置, en: Jammer}
    fits: [inner, outer]
    cost: 4
    weight: 1
    traits: {jamming: 7}
  camouflage:
    name: {ja: 偽装網, en: Sand net}
    fits: outer
    cost: 5
    weight: 1
    when: {moved: false}
    modifiers: {evasion: 1}
    traits: {jamming: 4}
  radar:
    name: {ja: レーダー, en: Radar}
    fits: inner
    cost: 4
    weight: 2
    modifiers: {sensor: 4}
  kite:
    name: {ja: 偵察凧, en: Spotter kite}
    fits: outer
    cost: 4
    weight: 1
    modifiers: {sight: 2, sensor: 2}
  smoke:
    name: {ja: 煙幕弾, en: Smoke}
    fits: outer
    cost: 4
    weight: 1
    launcher: {max_range: 6, uses: 2}
    traits: {smoke: 1}
    modifiers: {stealth: 3}
  jet:
    name: {ja: 推進器, en: Thruster}
    fits: inner
    cost: 4
    weight: 2
    modifiers: {mobility: 1, speed: 2, defence: -1}
  booster:
    name: {ja: 加速ロケット, en: Booster}
    fits: outer
    cost: 4
    weight: 2
    modifiers: {speed: 4}
  dynamo:
    name: {ja: 補助動力, en: Dynamo}
    fits: inner
    cost: 4
    weight: 0
    modifiers: {capacity: 6}
  shock-seat:
    name: {ja: 緩衝シート, en: Shock seat}
    fits: inner
    cost: 4
    weight: 1
    modifiers: {endurance: 4}
  computer:
    name: {ja: 戦術電算機, en: Computer}
    fits: inner
    cost: 8
    weight: 1
    modifiers: {judgement: 1}

  rack:
    name: {ja: 兵装ラック, en: Weapon rack}
    fits: outer
    cost: 4
    weight: 1
    hardpoints:
      - {type: outer, tracking: 11}
      - {type: outer, tracking: 11}
  turret:
    name: {ja: 旋回銃座, en: Swivel mount}
    fits: outer
    cost: 4
    weight: 2
    hardpoints:
      - {type: hand, tracking: 13}
  cradle:
    name: {ja: 増設砲架, en: Gun cradle}
    fits: outer
    cost: 4
    weight: 2
    hardpoints:
      - {type: heavy, tracking: 10}
