# Traits: on cards, in the referee's words, and in the window.
trait.piercing: {ja: "徹甲{n}", en: "Piercing {n}"}
trait.precision: {ja: "精密{n}", en: "Precision {n}"}
trait.splash: {ja: "爆風{n}", en: "Splash {n}"}
trait.stun: {ja: "電撃{n}", en: "Stun {n}"}
trait.jamming: {ja: "妨害{n}", en: "Jamming {n}"}
trait.smoke: {ja: "煙幕{n}", en: "Smoke {n}"}
trait.demolition: {ja: "爆破{n}", en: "Demolition {n}"}
trait.mine: {ja: "地雷{n}", en: "Mine {n}"}
trait.piercing.tip: {ja: "徹甲{n}：防御と装甲を合わせて{n}まで無視します。盾には効きません。", en: "Piercing {n}: ignores up to {n} of defence and armour, but no guard."}
trait.precision.tip: {ja: "精密{n}：部位狙いで下がる攻撃力を{n}まで取り戻します。", en: "Precision {n}: gives back up to {n} of the attack value that aiming costs."}
trait.splash.tip: {ja: "爆風{n}：命中すると、標的の周りの機体に敵味方を問わずダメージ{n}（防御と遮蔽を引く）。", en: "Splash {n}: a hit does {n} to every unit around the target, friend or foe, less its defence and cover."}
trait.stun.tip: {ja: "電撃{n}：命中して「差＋{n}」がパイロットの耐久力を超えると、防がれても1ターン気絶させます。", en: "Stun {n}: if margin + {n} beats a pilot's endurance, they are out for a turn, however the hit is met."}
trait.jamming.tip: {ja: "妨害{n}：敵に識別される距離が{n}縮みます。その外では、スキャンされるまで機影のままです。", en: "Jamming {n}: enemies must be {n} nearer to identify it. Beyond that it is a blip until scanned."}
trait.smoke.tip: {ja: "煙幕{n}：マスに向けて撃つと、距離{n}までを煙が覆い、視線をさえぎります。", en: "Smoke {n}: fired at a cell, it blocks sight there and up to {n} around."}
trait.demolition.tip: {ja: "爆破{n}：マスに向けて撃つと、そのマスと隣の、強度{n}までの障害物や壁を壊します。", en: "Demolition {n}: fired at a cell, it levels obstacles and walls of strength up to {n} there and beside it."}
term.piercing: {ja: 徹甲, en: piercing}
term.precision: {ja: 精密, en: precision}
term.splash: {ja: 爆風, en: splash}
term.mine: {ja: 地雷, en: mine}
when.aimed.true: {ja: 部位狙いのとき, en: when aimed}
when.aimed.false: {ja: 部位狙いでないとき, en: when not aimed}

refusal.not_for_cells: {ja: その装備はマスに向けて撃てません。, en: That card cannot be fired at a cell.}
refusal.nothing_to_demolish: {ja: "爆破{n}で壊せるものが、そのマスにはありません。", en: "Nothing there yields to demolition {n}."}
squad.repeated_pilot: {ja: "{pilot}が{n}か所に乗っています。名前のあるパイロットは1人しかいません。", en: "{pilot} is in {n} seats, but a named pilot is one person."}
squad.repeated_pilot_penalty: {ja: "{pilot}が{n}か所に乗っているため、どの席でも操舵スキル−{penalty}です。", en: "{pilot} is in {n} seats, and so has −{penalty} skill in each."}
problem.needs_launcher: {ja: "この特性には、射程を決める weapon か launcher が必要です。", en: "This trait needs a weapon or a launcher, to give it a range."}
problem.idle_launcher: {ja: "launcher は、weapon がなく、次のどれかの特性を持つ装備に書きます：{names}。", en: "A launcher is for a card with no weapon, and with one of these traits: {names}."}
problem.idle_when: {ja: "when が働くのは modifiers と traits だけですが、この装備にはどちらもありません。", en: "“when” governs only modifiers and traits, and this card has neither."}
problem.mine_terrain: {ja: 地雷は地形を変えません。terrain を消してください。, en: A mine changes no terrain. Leave this out.}
problem.leaves_impassable: {ja: 壊したあとの地形は、どのタイプの機体も入れるものにしてください。, en: What is left must be open to every frame type.}

outcome.stunned: {ja: 電撃で気絶, en: Stunned}
outcome.smoke: {ja: 煙幕, en: Smoke}
outcome.demolished: {ja: 爆破, en: Demolished}
told.with_traits: {ja: "{card}（{traits}）", en: "{card} ({traits})"}
told.by_splash: {ja: 爆風, en: Splash}
told.by_mine: {ja: 地雷, en: Mine}
told.blasted: {ja: "{name}に{terms}＝貫通{total}。", en: "{name} takes {terms} = penetration {total}."}
told.smoke: {ja: "{name}が{cell}に煙幕を張りました（第{turn}ターンの終わりまで）。", en: "{name} lays smoke at {cell}, until the end of turn {turn}."}
told.demolished: {ja: "{name}が{cells}を爆破しました。", en: "{name} demolishes {cells}."}
told.stunned:
  ja: "{name}の{pilot}は電撃で第{until}ターンの終わりまで気絶（差＋電撃＝{penetration}、耐久力{endurance}）。"
  en: "{name}: {pilot} is knocked out until the end of turn {until} (margin + stun = {penetration}, endurance {endurance})."

fact.mine: {ja: "敵には見えない。踏むとダメージ{n}", en: "Hidden; damage {n} to whoever treads on it"}
advice.obstacle.mine: {ja: "敵の通り道に{card}を隠しましょう。", en: "Hide the {card} where the enemy will walk."}
fact.launcher: {ja: "射程{n}", en: "Range {n}"}
fact.when: {ja: "（{conditions}）", en: "({conditions})"}
fact.strength: {ja: "強度{n}", en: "strength {n}"}
do.use: {ja: "{card}を使う", en: "Use {card}"}
do.use.tip: {ja: マスに向けて撃ち、煙幕を張るか障害物を壊します。, en: "Fire at a cell, to lay smoke or to demolish."}
do.unuse: {ja: 攻撃に戻る, en: Back to attacking}
do.unuse.tip: {ja: マスに向けて撃つのをやめます。, en: Do not fire at a cell after all.}
do.fire: {ja: このマスに撃つ, en: Fire here}
do.fire.tip: {ja: サイコロは振りません。撃った機体は露見します。, en: It needs no roll. The unit is exposed.}
call.cell: {ja: "{card}を撃つマスをどうぞ。", en: "{card}: at which cell?"}
panel.mines_help: {ja: 緑の範囲のマスをクリックします。味方は踏んでも平気です。, en: "Click a cell in the green area. Your own units cross it safely."}
panel.cell: {ja: マスに撃つ, en: At a cell}
panel.cell_help: {ja: マスをクリックで選び、もう一度クリックで撃ちます。, en: "Click a cell to choose it, and again to fire."}
board.smoke_until: {ja: "煙幕：第{turn}ターンの終わりまで視線をさえぎる", en: "Smoke: blocks sight until the end of turn {turn}"}
board.own_mine: {ja: "{card}：挑戦側には見えません。踏むとダメージ{n}。", en: "{card}: hidden from the challenger. Damage {n}."}
forecast.splash: {ja: "爆風 −{n}", en: "Splash −{n}"}
forecast.splash_friend: {ja: "味方に爆風 −{n}", en: "Friend splashed −{n}"}
