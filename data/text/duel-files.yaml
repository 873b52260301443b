# What can be wrong with a duel's files, and with a command.
duel.problem.points: {ja: "ポジション・命中・アーマー・武装力の合計が{points}で、上限の{limit}を超えています。", en: "Position, hit, armour and capacity add up to {points}, over the budget of {limit}."}
duel.problem.capacity: {ja: "武器のコストの合計が{cost}で、武装力{capacity}を超えています。", en: "The weapons cost {cost}, over the capacity of {capacity}."}
duel.problem.cheap: {ja: "この性能の武器には、コストが{price}以上必要です。", en: "A weapon like this must cost at least {price}."}
duel.problem.scale: {ja: "{value}は2の累乗ではありません。64、128、256などにしてください。", en: "{value} is not a power of two. Use one such as 64, 128 or 256."}
duel.problem.size: {ja: "レリックが{n}機あります。1機から{limit}機までにしてください。", en: "The team has {n} relics; it may have 1 to {limit}."}
duel.problem.pilot_twice: {ja: "{pilot}が2機以上に乗っています。", en: "{pilot} is in more than one relic."}
duel.problem.no_team: {ja: "「{name}」というチームもファイルもありません。{hint}", en: "There is no team or file called “{name}”. {hint}"}
duel.problem.no_map: {ja: "決闘はマップを使いません。--map と --heat-map を外してください。", en: "A duel has no map. Leave out --map and --heat-map."}
duel.refusal.dice: {ja: 3個のダイスから2個を選んでください。, en: Please pick two of your three dice.}
duel.refusal.absent: {ja: その敵は、いまこの場にいません。, en: That enemy is not here just now.}
duel.refusal.no_weapon: {ja: その武器は持っていません。, en: It has no such weapon.}
duel.refusal.used: {ja: "{weapon}は、このラウンドはもう使いました。", en: "The {weapon} has been used this round."}
duel.refusal.melee: {ja: "{weapon}は白兵距離でしか使えません。", en: "The {weapon} works only in melee range."}

simulate.ended_by.cleared: {ja: 全滅・撤退, en: No enemy left}
simulate.ended_by.durability: {ja: 耐久度の判定, en: Durability}
simulate.kind.relic: {ja: レリック, en: Relic}
simulate.kind.weapon: {ja: 武器, en: Weapon}
simulate.head.moment: {ja: 出来事, en: What happened}
simulate.head.times: {ja: 回数, en: Times}
simulate.head.per_game: {ja: 1戦あたり, en: Per game}
moment.attacks: {ja: 攻撃, en: Attacks}
moment.offsets: {ja: 相殺, en: Offsets}
moment.pierces: {ja: 相殺貫通, en: Pierces}
moment.approaches: {ja: 接近, en: Approaches}
moment.withdrawals: {ja: 離脱, en: Withdrawals}
moment.transformations: {ja: 変形, en: Transformations}
moment.vanishings: {ja: 失踪, en: Vanishings}
moment.fumbles: {ja: ファンブル, en: Fumbles}
