# What the referee tells of a duel. A line about a relic begins with its name.
title.duel: {ja: R-Gear 決闘, en: R-Gear duel}
title.duel.tip: {ja: マップを使わない、レリックどうしの短い戦いです。10面ダイスで競います。, en: "A quick fight between relics, with no map and ten-sided dice."}
rulebook.duel: {ja: 決闘, en: Duel}
term.level: {ja: レベル, en: level}
term.modifier: {ja: 命中修正, en: weapon}
term.withdrawal: {ja: 離脱, en: withdrawal}
term.interceptor: {ja: 迎撃, en: interceptor}

duel.fact.power: {ja: "攻撃力{n}", en: "power {n}"}
duel.fact.hit: {ja: "命中{n}", en: "hit {n}"}
duel.fact.melee: {ja: 白兵, en: melee}
duel.fact.melee.tip: {ja: 白兵：白兵距離の敵にだけ使えます。, en: "Melee: works only in melee range."}
duel.trait.sharp_damage: {ja: 鋭い威力, en: sharp damage}
duel.trait.sharp_damage.tip: {ja: 鋭い威力：威力判定がドラマチックなら＋2。, en: "Sharp damage: a dramatic power check gains +2."}
duel.trait.sharp_hit: {ja: 鋭い狙い, en: sharp hit}
duel.trait.sharp_hit.tip: {ja: 鋭い狙い：命中判定がドラマチックなら＋3。, en: "Sharp hit: a dramatic hit check gains +3."}
duel.trait.interceptor: {ja: 迎撃, en: interceptor}
duel.trait.interceptor.tip: {ja: 迎撃：相殺に使うと威力＋1。, en: "Interceptor: +1 power when it offsets."}

duel.check.plain: {ja: "{value}でレベル{level}", en: "{value}, level {level}"}
duel.check.dramatic: {ja: "{value}のドラマチックでレベル{level}", en: "{value}, dramatic, level {level}"}
duel.check.fumble: {ja: "{value}でファンブル", en: "{value}, a fumble"}
duel.sum.armour: {ja: "威力{power}−アーマー{less}＝{result}", en: "power {power} − armour {less} = {result}"}
duel.sum.offset: {ja: "威力{power}−相殺{less}＝{result}", en: "power {power} − offset {less} = {result}"}

duel.told.relic_die: {ja: "{name}のレリックダイスは{face}。", en: "{name}'s relic die is {face}."}
duel.told.round: {ja: "第{round}ラウンドを始めます。", en: "Round {round} begins."}
duel.told.attack_phase: {ja: 攻撃フェイズに入ります。, en: The attack phase begins.}
duel.told.transformed: {ja: "{name}が{form}に変形。", en: "{name} transforms: {form}."}
duel.told.kept_form: {ja: "{name}は{form}のままです。", en: "{name} keeps its form: {form}."}
duel.told.three_dice: {ja: "{name}の出目は{one}と{other}、レリックダイスは{die}。", en: "{name} rolls {one} and {other}; its relic die is {die}."}
duel.told.picked: {ja: "{name}はダイスを選び、伏せました。", en: "{name} has picked, face down."}
duel.told.position: {ja: "{name}のポジションは{check}。", en: "{name}'s position: {check}."}
duel.told.vanished: {ja: "{relics}はランクも1の位も同じ。このラウンドは失踪します。", en: "{relics} share a rank and a units digit: they vanish for the round."}
duel.told.arranged: {ja: "同じランクの味方は、{relics}の順です。", en: "Allies of one rank go in this order: {relics}."}
duel.told.declared.hold: {ja: "{name}は間合いを保ちます。", en: "{name} keeps its distance."}
duel.told.declared.approach: {ja: "{name}が{target}への接近を宣言。", en: "{name} declares an approach on {target}."}
duel.told.declared.withdraw: {ja: "{name}が離脱を宣言。", en: "{name} declares a withdrawal."}
duel.told.approached: {ja: "{name}と{other}は白兵距離に入りました。", en: "{name} is in melee range of {other}."}
duel.told.refused: {ja: "{name}の接近は、{other}に拒否されました。", en: "{name} is refused by {other}."}
duel.told.blocked: {ja: "{name}の離脱は、{other}に阻止されました。", en: "{name} is blocked by {other}, and does not withdraw."}
duel.told.withdrew: {ja: "{name}が離脱。撃つのも撃たれるのも命中−1です。", en: "{name} withdraws: −1 to hit, by it and against it."}
duel.told.caught: {ja: "{name}は白兵距離につかまり、離脱できません。", en: "{name} is caught in melee range, and cannot withdraw."}
duel.told.left: {ja: "{name}は戦場を去りました。", en: "{name} leaves the duel."}
duel.told.stayed: {ja: "{name}は戦場に残ります。", en: "{name} stays in the duel."}
duel.told.attacks: {ja: "{name}が{weapon}で{target}を攻撃。ランクは{rank}に。", en: "{name} attacks {target} with its {weapon}, and falls to rank {rank}."}
duel.told.offsets: {ja: "{name}が{weapon}で相殺を狙います。ランクは{rank}に。", en: "{name} offsets with its {weapon}, and falls to rank {rank}."}
duel.told.hit: {ja: "{name}の命中判定は{check}。判定値{total}はランク{needed}に届き、命中。", en: "{name} checks to hit: {check}. A hit, with {total} against rank {needed}."}
duel.told.miss: {ja: "{name}の命中判定は{check}。判定値{total}はランク{needed}に届かず、外れ。", en: "{name} checks to hit: {check}. A miss, with {total} against rank {needed}."}
duel.told.fumbled: {ja: "{name}の命中判定は{check}。このラウンドはもう何もできません。", en: "{name} checks to hit: {check}. It can do nothing more this round."}
duel.told.power: {ja: "{name}の威力は、桁を入れ替えて{check}。威力{power}。", en: "{name} swaps the digits: {check}. Power {power}."}
duel.told.declined: {ja: "{name}は相殺しません。", en: "{name} does not offset."}
duel.told.pierced: {ja: "{name}の相殺貫通！ 攻守が入れ替わります。", en: "{name} pierces! The roles swap."}
duel.told.armour: {ja: "{name}のアーマー判定は{check}。", en: "{name} checks armour: {check}."}
duel.told.damaged: {ja: "{name}に{loss}ダメージ（{sum}）。耐久度は{left}。", en: "{name} loses {loss} ({sum}). Durability {left}."}
duel.told.unhurt: {ja: "{name}は無傷です（{sum}）。", en: "{name} is unhurt ({sum})."}
duel.told.blown: {ja: "{name}に直撃（{sum}）。", en: "{name} is struck clean through ({sum})."}
duel.told.destroyed: {ja: "{name}、撃破。", en: "{name} is destroyed."}
duel.told.exploded: {ja: "{name}、爆散！", en: "{name} explodes!"}
duel.told.held: {ja: "{name}は武器を残して手番を終えます。", en: "{name} holds its fire."}
duel.told.ended: {ja: "{why}{verdict}です。", en: "{why} {verdict}."}

duel.draw: {ja: 引き分け, en: A draw}
duel.ended.cleared: {ja: "第{round}ラウンド、{loser}のレリックがいなくなりました。", en: "The {loser} has no relic left in round {round}."}
duel.ended.cleared_draw: {ja: "第{round}ラウンド、戦場には誰もいなくなりました。", en: "Nobody is left in round {round}."}
duel.ended.durability: {ja: "第{round}ラウンドを終え、耐久度の合計は挑戦側{challenger}、防衛側{defender}。", en: "After round {round}, durability stands at {challenger} for the challenger and {defender} for the defender."}
duel.ended.durability_draw: {ja: "第{round}ラウンドを終え、耐久度の合計はどちらも{challenger}。", en: "After round {round}, both sides have {challenger} durability."}
duel.ended.concession: {ja: "{loser}が投了しました。", en: "The {loser} concedes."}
duel.ended.got_away: {ja: "{words}{relics}は逃げ延びました。", en: "{words} Got away: {relics}."}
