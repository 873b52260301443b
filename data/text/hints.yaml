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
advice.why.shot: {ja: "攻撃しやすい間合いです。", en: "it has a good shot from here."}
advice.why.hold: {ja: "目標を押さえられます。", en: "it stands on the objective."}
advice.why.spot: {ja: "敵を目視して、味方に撃たせられます。", en: "it can spot the enemy for the others."}
advice.why.safety: {ja: "敵の攻撃を受けにくい場所です。", en: "it is harder to hit here."}
advice.why.leader: {ja: "リーダーを危険にさらせません。", en: "your leader is safer here."}
advice.why.objective: {ja: "目標を取りに向かいます。", en: "it is on its way to an objective."}
advice.why.rally: {ja: "目標の近くに集まって、敵を待ち受けます。", en: "gather by the objectives and let the enemy come."}
advice.why.close_in: {ja: "味方と一緒に間合いを詰めます。", en: "close in together with the others."}
advice.why.search: {ja: "敵がいそうな方角を探ります。", en: "the enemy is most likely this way."}
advice.why.ready: {ja: "次のターンに備えるのによい位置です。", en: "it is well placed for the next turn."}

# Acting
advice.attack: {ja: "{unit}の{weapon}で敵の{target}を攻撃（命中{percent}%）。{why}", en: "{unit}: {weapon} at their {target} ({percent}% to hit). {why}"}
advice.aim: {ja: "{unit}の{weapon}で敵{target}の{location}を狙う（命中{percent}%）。{why}", en: "{unit}: aim the {weapon} at their {target}, {location} ({percent}% to hit). {why}"}
advice.why.best_shot: {ja: "いちばん効く攻撃です。", en: "No other shot does as much."}
advice.why.finish: {ja: "弱った敵をたたみかけます。", en: "Finish off what is already damaged."}
advice.why.their_leader: {ja: "リーダーを倒せば勝ちです。", en: "Their leader's fall wins the battle."}
advice.why.draw: {ja: "先に盾を使わせれば、次の攻撃が通ります。", en: "Draw its shield, and the next shot gets through."}
advice.why.bare: {ja: "そこには身代わりになる装備がありません。", en: "It has nothing to sacrifice there."}
advice.why.unguarded: {ja: "そこは盾で守れません。", en: "No shield can guard it there."}
advice.why.weak_spot: {ja: "そこがいちばん手薄です。", en: "That is its weakest spot."}
advice.scan: {ja: "{unit}で機影をスキャン。正体を確かめておきます。", en: "Scan the blip with {unit}, to learn what it is."}
advice.scan_for_friends: {ja: "{unit}で機影をスキャン。識別すれば、あとの味方が撃てます。", en: "Scan the blip with {unit}, so that those still to act can fire at it."}
advice.evade: {ja: "{unit}は回避。攻撃できる敵がいません。", en: "Evade with {unit}: it has nothing to attack."}
advice.evade_instead: {ja: "{unit}は回避。今は撃っても割に合いません。", en: "Evade with {unit}: no shot is worth it just now."}
advice.pass: {ja: "{unit}はパス。もう回避していて、撃つ価値のある敵もいません。", en: "Pass with {unit}: it is evading already, and has no shot worth taking."}

# Defending
advice.guard: {ja: "{card}で防御。無傷で済みます。", en: "Guard with the {card}: nothing gets through."}
advice.guard_some: {ja: "{card}で防御。損害を{n}に抑えられます。", en: "Guard with the {card}: only {n} gets through."}
advice.sacrifice.unit: {ja: "{card}を破壊して身代わりに。受ければ撃破されます。", en: "Sacrifice the {card}, or the unit is destroyed."}
advice.sacrifice.pilot: {ja: "{card}を破壊して身代わりに。受ければパイロットが気絶します。", en: "Sacrifice the {card}, or a pilot is knocked out."}
advice.sacrifice.hull: {ja: "{card}を破壊して身代わりに。耐久力を{n}失うより安く済みます。", en: "Sacrifice the {card}: it is worth less than {n} durability."}
advice.take: {ja: "{location}で受けます。耐久力を{n}失うのが、いちばん軽い損害です。", en: "Take the hit ({location}): losing {n} durability is the least harm."}
advice.keep_shield: {ja: "耐久力{n}の損害は受けて、盾はあとの攻撃に取っておきます。", en: "Take the {n}, and keep the shield for a later shot."}
advice.take_nothing: {ja: "{location}で受ければ、何も貫通しません。", en: "Take the hit ({location}): nothing gets through there."}
