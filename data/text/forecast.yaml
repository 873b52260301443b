# What an attack will come to
forecast.hurt: {ja: 有効打の確率, en: Chance to hurt}
forecast.to_hurt: {ja: 有効打, en: to hurt}
forecast.hit: {ja: "命中{percent}", en: "{percent} to hit"}
forecast.needs: {ja: "出目{n}以上", en: "on {n} or more"}
forecast.sure: {ja: どの出目でも, en: on any roll}
forecast.never: {ja: どの出目も外れ, en: no roll hits}
forecast.knock_out: {ja: 気絶, en: KO}
forecast.kill: {ja: 撃破, en: Kill}
forecast.unless: {ja: "身代わりなしなら{percent}", en: "{percent} if no sacrifice"}
forecast.limited: {ja: "{weapon} 残{n}", en: "{weapon} ({n} left)"}
forecast.uses: {ja: "残{n}", en: "{n} left"}
forecast.range: {ja: "射程{least}〜{most}", en: "Range {least}–{most}"}
forecast.range_one: {ja: "射程{n}", en: "Range {n}"}
forecast.left_to: {ja: "{weapon}は、まだ行動していない{pilot}に任せましょう（有効打{percent}）。", en: "Leave the {weapon} to {pilot}, who is still to act ({percent} to hurt). "}
forecast.better_pilot: {ja: "{pilot}が使えなくなる", en: "Takes it from {pilot}"}
forecast.kept: {ja: "{weapon}は回数に限りがあり、今撃っても効果はわずかです。", en: "The {weapon} has few uses, and would do little from here. "}
forecast.harmless: {ja: どの攻撃も有効打になりません。, en: "None of its shots can hurt. "}
forecast.evading: {ja: "回避すれば、このターンは回避＋{n}です。", en: "Evading adds {n} to its evasion for this turn."}
forecast.choose_target: {ja: 攻撃やスキャンをするなら、標的を選びます（Tab）。, en: "To attack or scan, choose a target (Tab)."}
effect.absorbed: {ja: 貫通しない, en: Absorbed}
effect.guard: {ja: ガード可能, en: Guard stops}
effect.sacrifice: {ja: 身代わり可能, en: Sacrifice stops}
effect.through: {ja: 防げない, en: Unstoppable}
tip.hurt: {ja: 命中して、防御と装甲を上回る確率です。相手はガードか装備か耐久のどれかを使わされます。, en: "The chance to hit and get past defence and armour. That costs the target a guard, a card or durability."}
tip.effect.absorbed: {ja: 命中しても、防御と装甲だけで止まります。, en: "It hits, but defence and armour stop all of it."}
tip.effect.guard: {ja: 盾でガードされると無傷です。その盾は、このターンはもう使えなくなります。, en: "A shield can stop all of it, and then cannot guard again this turn."}
tip.effect.sacrifice: {ja: ガードでは止まりません。相手は装備を1つ壊すか、耐久を失うかを選びます。, en: "No guard stops all of it. The target chooses between losing a card and losing durability."}
tip.effect.through: {ja: ガードでは止まらず、身代わりにできる装備もありません。必ず耐久が減ります。, en: "No guard stops all of it, and no card is near enough to sacrifice. Durability is lost."}
tip.knock_out: {ja: "相手がどう受けてもパイロットが気絶する確率は{forced}、装備を身代わりにしなければ{at_most}です。", en: "A pilot is knocked out: {forced} whatever the target does, and {at_most} if it sacrifices no card."}
tip.kill: {ja: "相手がどう受けても撃破できる確率は{forced}、装備を身代わりにしなければ{at_most}です。", en: "It is destroyed: {forced} whatever it does, and {at_most} if it sacrifices no card."}
tip.tiles: {ja: タイル1枚が確率1/36です。色は左の内訳と同じで、黒地のダメージは撃破に届きます。, en: "Each tile is 1 roll in 36, coloured as the list on the left. Damage on black can destroy the target."}
tip.targets: {ja: 敵がいまの位置にいるとして、おすすめの武器での有効打の確率です。, en: "The chance to hurt with the weapon that would be offered, if the enemy stays where it is."}
tip.threats: {ja: このターン、ここに有効打を与えられる識別済みの敵と、その確率です。機影は含みません。, en: "Identified enemies that could hurt it here this turn, with their chance. Blips are not counted."}

# What a defence will come to
defence.out: {ja: "{pilots}は第{until}ターンの終わりまで気絶します。", en: "{pilots}: knocked out until the end of turn {until}. "}
defence.out_too: {ja: "{pilots}は第{turn}ターンの終わりまで。", en: "{pilots}: turn {turn}. "}
grave.knock_out: {ja: 気絶する, en: KNOCKED OUT}
grave.destroyed: {ja: 撃破される, en: DESTROYED}
grave.death: {ja: 撃破され、戦死する, en: DESTROYED AND KILLED}
grave.defeat: {ja: この戦いに負ける, en: THE BATTLE IS LOST}
