advice.unit: {ja: "{number}番{name}", en: "{name} {number}"}

# Setting up
advice.obstacle.cover: {ja: "ここに{card}を。目標を射程に収めたまま、身を隠せます。", en: "Put the {card} here: it gives cover within range of an objective."}
advice.obstacle.slow: {ja: "ここに{card}を。敵の通り道を歩きにくくします。", en: "Put the {card} here: it slows the enemy's way in."}
advice.obstacle.wall: {ja: "ここに{card}を。味方の邪魔をせず、隠れ場所になります。", en: "Put the {card} here: it gives shelter without getting in your way."}
advice.no_obstacle: {ja: "これ以上置いても役に立ちません。配置に進みましょう。", en: "No further obstacle would help. Go on to deployment."}
advice.deploy: {ja: "{unit}はここに。受け持つ目標へ早く着けます。", en: "Deploy {unit} here, for a quick way to its objective."}
advice.deploy_forward: {ja: "{unit}はここに。前線へ早く出られます。", en: "Deploy {unit} here, for a quick way to the front."}
advice.deployed: {ja: "全機そろいました。配置を終えましょう。", en: "Every unit is in place. You are ready."}

# Moving
advice.stay: {ja: "{unit}はその場で待機。{why}", en: "Keep {unit} where it is: {why}"}
advice.manoeuvre: {ja: "{unit}をここへ機動。{why}", en: "Move {unit} here: {why}"}
advice.dash: {ja: "{unit}をここへ直進。{why}", en: "Dash {unit} here: {why}"}
advice.why.shot: {ja: "敵の{target}を狙えます（有効打{percent}）。", en: "it has a shot at their {target} ({percent} to hurt)."}
advice.why.hold: {ja: "目標の上に立てます。", en: "it stands on the objective."}
advice.why.safe: {ja: "識別済みの敵からは有効打を受けません。", en: "no identified enemy can hurt it here."}
advice.why.safer: {ja: "いまの位置より有効打を受けにくい場所です。", en: "it is less likely to be hurt than if it stays."}
advice.why.leader: {ja: "リーダーには、いまの位置より安全です。", en: "your leader is safer than if it stays."}
advice.why.spot: {ja: "敵を目視して、味方に撃たせられます。", en: "it can spot the enemy for the others."}
advice.why.objective: {ja: "目標を取りに向かいます。", en: "it is on its way to an objective."}
advice.why.rally: {ja: "目標の近くに集まって、敵を待ち受けます。", en: "gather by the objectives and let the enemy come."}
advice.why.close_in: {ja: "味方と一緒に間合いを詰めます。", en: "close in together with the others."}
advice.why.search: {ja: "敵がいそうな方角を探ります。", en: "the enemy is most likely this way."}
advice.why.ready: {ja: "次のターンに備えるのによい位置です。", en: "it is well placed for the next turn."}

# Acting
advice.limited: {ja: "{weapon}（残り{n}回）", en: "{weapon} ({n} left)"}
advice.attack: {ja: "{unit}の{weapon}で敵の{target}を攻撃（有効打{percent}）。{why}", en: "{unit}: {weapon} at their {target} ({percent} to hurt). {why}"}
advice.aim: {ja: "{unit}の{weapon}で敵{target}の{location}を狙う（有効打{percent}）。{why}", en: "{unit}: aim the {weapon} at their {target}, {location} ({percent} to hurt). {why}"}
advice.why.best_shot: {ja: "いちばん確率の高い攻撃です。", en: "No shot is likelier to."}
advice.why.nothing_better: {ja: "効きませんが、ほかにできることもありません。", en: "It cannot hurt, but nothing else helps."}
advice.why.kill: {ja: "{percent}で撃破できます。", en: "{percent} to destroy it."}
advice.why.finish: {ja: "身代わりがなければ{percent}で撃破です。", en: "{percent} to kill, if no sacrifice."}
advice.why.costly: {ja: "{percent}で装備か耐久を奪えます。", en: "{percent} to cost a card or durability."}
advice.why.their_leader: {ja: "リーダーを倒せば勝ちです。", en: "Their leader's fall wins the battle."}
advice.why.draw: {ja: "盾を使わせれば、次の攻撃が通りやすくなります。", en: "It draws the shield for the next shot."}
advice.why.bare: {ja: "そこには身代わりになる装備がありません。", en: "It has nothing to sacrifice there."}
advice.why.unguarded: {ja: "そこは盾で守れません。", en: "No shield can guard it there."}
advice.scan: {ja: "{unit}で機影をスキャン。正体を確かめておきます。", en: "Scan the blip with {unit}, to learn what it is."}
advice.scan_for_friends: {ja: "{unit}で機影をスキャン。識別すれば、あとの味方が撃てます。", en: "Scan the blip with {unit}, so that those still to act can fire at it."}
advice.smoke: {ja: "{unit}の{card}でここに煙幕を。敵の射線をさえぎります。", en: "Lay smoke here with the {card} of {unit}: it blocks the enemy's fire."}
advice.demolition: {ja: "{unit}の{card}でここを破壊。射線や通り道が開けます。", en: "Demolish this with the {card} of {unit}: it clears the way for your fire or your units."}
advice.evade: {ja: "{unit}は回避。{why}", en: "Evade with {unit}: {why}"}
advice.pass: {ja: "{unit}はパス。{why}", en: "Pass with {unit}: {why}"}
advice.why.no_target: {ja: "攻撃できる敵がいません。", en: "it has nothing to attack."}
advice.why.harmless: {ja: "どの攻撃も有効打になりません。", en: "none of its shots can hurt."}
advice.why.save_uses: {ja: "有効打は最高{percent}。回数に限りのある武器は温存します。", en: "at best {percent} to hurt, so save the weapon's uses."}
advice.why.lie_low: {ja: "有効打は最高{percent}。いまは身を守るほうが得です。", en: "at best {percent} to hurt, and keeping safe is worth more."}

# Defending
advice.guard: {ja: "{card}でガード。無傷で済みます。", en: "Guard with the {card}: nothing gets through."}
advice.guard_some: {ja: "{card}でガード。貫通を{n}に抑えられます。{out}", en: "Guard with the {card}: {n} gets through.{out}"}
advice.sacrifice.unit: {ja: "{card}を壊して身代わりに。受ければ撃破されます。", en: "Sacrifice the {card}, or the unit is destroyed."}
advice.sacrifice.pilot: {ja: "{card}を壊して身代わりに。受ければパイロットが気絶します。", en: "Sacrifice the {card}, or a pilot is knocked out."}
advice.sacrifice.hull: {ja: "{card}を壊して身代わりに。耐久を{n}失うより安く済みます。", en: "Sacrifice the {card}: it is worth less than {n} durability."}
advice.take: {ja: "{location}で受けます。装備を壊すより、耐久を{n}失うほうが得です。{out}", en: "Take the hit ({location}): the cards are worth more than {n} durability.{out}"}
advice.keep_shield: {ja: "貫通{n}は受けて、盾はあとの攻撃に取っておきます。{out}", en: "Take the {n}, and keep the shield for a later shot.{out}"}
advice.take_nothing: {ja: "{location}で受ければ、何も貫通しません。", en: "Take the hit ({location}): nothing gets through there."}
advice.knocked_out: {ja: 気絶は覚悟のうえです。, en: " A pilot is knocked out."}
advice.give_up: {ja: この機体は撃破されます。装備を壊しても割に合いません。, en: "The unit is destroyed: no sacrifice would pay."}
