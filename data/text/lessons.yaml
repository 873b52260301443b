# A step's blanks are filled from the player's view, by `game/text/lessons.py`.
lessons.note: {ja: "ひとつ2〜3分。どれからでも始められます。", en: "Two or three minutes each. Begin with any."}
lessons.done: {ja: "修了", en: "Done"}
lessons.begin: {ja: "レッスン{n}をはじめる", en: "Begin lesson {n}"}
lessons.next: {ja: "次のレッスン", en: "Next lesson"}
lessons.again: {ja: "もう一度", en: "Play it again"}
lessons.list: {ja: "レッスン一覧", en: "All lessons"}
lessons.quick.about: {ja: "4機対4機、小さなマップでの本番です。レッスンのあとにどうぞ。", en: "Four a side on a small map: a real battle, for after the lessons."}
lesson.not_that: {ja: "それもひとつの手ですが、いまは案内のとおりにお願いします。", en: "A fair idea, but please follow the lesson for now."}
lesson.leave.title: {ja: "レッスンをやめる", en: "Leave the lesson"}
lesson.leave.words: {ja: "レッスン一覧から、いつでもやり直せます。", en: "You can start it again from the list of lessons at any time."}
lesson.leave: {ja: "やめる", en: "Leave"}

# What to do, by the step's command
task.deploy: {ja: "青い陣地にある赤枠のマスをクリックして、{unit}を置きましょう。", en: "Click the cell in the red brackets to put {unit} there."}
task.ready: {ja: "「配置を終える」を押しましょう。", en: "Press “Ready”."}
task.dash: {ja: "赤枠のマスを2回クリックして、直進しましょう。", en: "Click the cell in the red brackets twice to dash there."}
task.manoeuvre: {ja: "赤枠のマスを2回クリックして、機動しましょう。", en: "Click the cell in the red brackets twice to manoeuvre there."}
task.stay: {ja: "「待機」を押しましょう。", en: "Press “Stay”."}
task.evade: {ja: "「回避」を押しましょう。", en: "Press “Evade”."}
task.scan: {ja: "機影を2回クリックして、スキャンしましょう。", en: "Click the blip twice to scan it."}
task.attack: {ja: "{enemy}を2回クリックして、攻撃しましょう。", en: "Click {enemy} twice to attack."}
task.aim: {ja: "「部位狙い」を押し、右のシートで{location}を選んで、攻撃しましょう。", en: "Press “Aim”, choose {location} on the sheet at the right, and attack."}
task.guard: {ja: "「{card}でガード」を2回クリック。", en: "Click “Guard: {card}” twice."}
task.sacrifice: {ja: "右の{card}のカードを2回クリック。", en: "Click the {card} card at the right twice."}
task.take: {ja: "右の「そのまま受ける」を2回クリック。", en: "Click “Take the hit” at the right twice."}

lesson.attack.dash.title: {ja: "移動カウントと直進", en: "The movement count, and the dash"}
lesson.attack.dash:
  ja: "ようこそ。私が1から10まで数えますので、パイロットの判断力と同じ数で動いてください。{unit}は{count}です。「？」は機影、センサーだけがとらえた敵です。直進なら遠くまで行けますが、そのターンは行動できません。"
  en: "Welcome. I count from 1 to 10, and each unit moves on its pilot's judgement: {unit}'s is {count}. The “?” is a blip, an enemy that only your sensors have found. A dash goes far in a straight line, but gives up this turn's action."
lesson.attack.manoeuvre.title: {ja: "機動", en: "The manoeuvre"}
lesson.attack.manoeuvre:
  ja: "機影の正体は{enemy}でした。{unit}は判断力{count}なので、敵の動きを見てから動けます。緑のマスへの機動なら、あとで攻撃もできます。マスにポインターを重ねると、そこから撃てる敵が右に出ます。"
  en: "The blip turns out to be {enemy}. {unit}'s judgement is {count}, so it moves after seeing the enemy move. A manoeuvre, to any green cell, still lets it attack. Point at a cell to see, on the right, what it could shoot from there."
lesson.attack.attack.title: {ja: "行動カウントと攻撃", en: "The action count, and the attack"}
lesson.attack.attack:
  ja: "今度は10から1へ数えます。あとで動いた者が先に撃つのです。攻撃力{value}に2D6を足して、回避{evasion}を超えれば命中。差が大きいほどダメージも増えます。防御を上回る「有効打」の確率は、右のとおり{hurt}％です。"
  en: "Now I count from 10 down to 1, so whoever moved last shoots first. Attack {value} plus 2D6 must beat evasion {evasion}, and the wider the margin, the more damage. To hurt, a hit must also get past its defence: that chance is {hurt}%."
lesson.attack.stay.title: {ja: "次のターン", en: "The next turn"}
lesson.attack.stay:
  ja: "ターンごとに、ふたつのカウントを繰り返します。{unit}はさっき直進したので、撃てませんでした。{enemy}はもう{weapon}の射程内です。今度は動かずに、撃つ番を待ちましょう。"
  en: "Every turn is the two counts again. {unit} dashed last turn, so it could not shoot. {enemy} is within range of its {weapon} now, so keep it where it is."
lesson.attack.closer.title: {ja: "近いほど当たる", en: "Nearer is surer"}
lesson.attack.closer:
  ja: "攻撃力は、距離の分だけ下がります。近づけば当たりやすく、ダメージも増えます。ただし敵も同じこと。有効打を受ける確率は、{threat}％から{threat_after}％に上がります。先に撃てるときが、踏みこむときです。"
  en: "Distance comes off every attack, so a nearer shot hits more often, and harder. That goes for the enemy too: its chance to hurt you rises from {threat}% to {threat_after}%. Close in when you shoot first."
lesson.attack.odds.title: {ja: "確率を読む", en: "Reading the odds"}
lesson.attack.odds:
  ja: "距離{distance}なら攻撃力は{value}、有効打は{hurt}％です。そのうち「防げない」は{through}％で、残りは相手に防ぐ手があります（次のレッスンで扱います）。わからない数字は、ポインターを重ねると説明が出ます。"
  en: "At distance {distance} the attack is {value}, and the chance to hurt {hurt}%. On the right, {through}% is unstoppable; the target could stop the rest, as the next lesson shows. Point at any number, and I shall explain it."
lesson.attack.leader.title: {ja: "リーダーを倒す", en: "The leader"}
lesson.attack.leader:
  ja: "星の印がある{enemy}が、敵のリーダーです。撃破すれば、その場で勝ちになります。残りの耐久は{durability}。傷ついた機体は回避も防御も下がるので、攻撃は1機に集めましょう。"
  en: "{enemy}, with the star, is the enemy's leader, and destroying a leader wins at once. It has {durability} durability left. A badly damaged unit loses evasion and defence, so put your shots into one target."
lesson.attack.end.title: {ja: "お見事です", en: "Well done"}
lesson.attack.end:
  ja: "あとから動き、近づいて先に撃ち、1機に集める。これが攻めの基本です。もちろん、こちらのリーダーが倒されれば負けです。次は守り方を覚えましょう。"
  en: "Move last, close in, shoot first, and keep to one target. Of course, you lose if your own leader falls, so next comes how to keep it standing."

lesson.defend.advance.title: {ja: "1機で2機を相手に", en: "One against two"}
lesson.defend.advance:
  ja: "今度は撃ち返されます。右上のシートをご覧ください。どの部位に何を付けているかが、守りの決め手になります。まず、敵のリーダーに近づきましょう。"
  en: "This time they will hit back. Look at your sheet on the right: where each card sits decides what it can protect. First, close with their leader."
lesson.defend.first.title: {ja: "先に撃つ", en: "Shoot first"}
lesson.defend.first:
  ja: "{unit}の判断力は{count}。敵のどちらよりも先に撃てます。狙うのは、リーダーの{enemy}です。"
  en: "With judgement {count}, {unit} shoots before either of them. Go for their leader, {enemy}."
lesson.defend.guard.title: {ja: "ガード", en: "The guard"}
lesson.defend.guard:
  ja: "{location}にダメージ{damage}。当たった部位かそのまわりに盾があれば、ガードできます。{card}は{guard}まで止め、壊れません。"
  en: "{damage} damage to the {location}. A shield there or next to it can guard. The {card} stops {guard}, and is not harmed."
lesson.defend.take.title: {ja: "軽い傷は受ける", en: "Take a scratch"}
lesson.defend.take:
  ja: "盾は1ターンに1回だけです。でも、この一撃で減る耐久は{loss}。装備を壊して防ぐほどではありません。"
  en: "A shield guards only once a turn. But this hit costs just {loss} durability, which is not worth a card."
lesson.defend.hold.title: {ja: "踏みとどまる", en: "Stand your ground"}
lesson.defend.hold:
  ja: "ターンが変わると、盾はまた使えます。敵の盾も同じです。攻めるときは、先に1発撃って盾を使わせ、同じターンのうちに本命を当てましょう。"
  en: "With a new turn, your shield is ready again. Remember that when you attack: draw the guard with one shot, and land the next in the same turn."
lesson.defend.spent.title: {ja: "壊した装備は戻らない", en: "A card is gone for good"}
lesson.defend.spent:
  ja: "盾とちがって、身代わりにした装備は戻りません。シートの×がその跡です。次に同じ部位を撃たれたら、もっと大事な装備を差し出すことになります。"
  en: "Unlike a guard, a sacrifice does not come back: the cross on your sheet marks the place. Another hit there would cost a card that you need more."
lesson.defend.again.title: {ja: "撃ち続ける", en: "Keep at it"}
lesson.defend.again:
  ja: "{enemy}の耐久は残り{durability}です。リーダーさえ倒せば、もう1機は相手にしなくてかまいません。"
  en: "{enemy} has {durability} durability left. Bring the leader down, and you need never deal with the other."
lesson.defend.sacrifice.title: {ja: "装備を身代わりに", en: "The sacrifice"}
lesson.defend.sacrifice:
  ja: "{location}には盾が届きません。貫通{loss}は{pilot}の耐久力{endurance}を超え、気絶します。近くの装備を1枚壊せば、無傷で済みます。"
  en: "No shield reaches the {location}, and {loss} is more than {pilot}'s endurance of {endurance}: a knock-out. Give up a nearby card, and take no damage."
lesson.defend.finish.title: {ja: "反撃", en: "Your answer"}
lesson.defend.finish:
  ja: "気絶していたら、動くことも撃つこともできませんでした。装備1枚で買ったこの1発で、決着をつけましょう。"
  en: "Knocked out, {pilot} could neither move nor shoot. One card has bought you this shot, so make it count."
lesson.defend.end.title: {ja: "お見事です", en: "Well done"}
lesson.defend.end:
  ja: "ガードできるならガード。軽い傷は受ける。気絶や撃破は、装備を身代わりにして防ぐ。安い装備も、命綱になります。"
  en: "Guard when you can, take the scratches, and sacrifice a card against a knock-out or worse. Even a cheap card is a spare life."

lesson.score.objective.title: {ja: "目標を確保する", en: "Hold an objective"}
lesson.score.objective:
  ja: "リーダーが倒れなければ、最終ターンのあとの得点で決まります。今回は{last_turn}ターンだけ。旗のある目標に立っていると、ターンの終わりごとに{points}点です。得点と残りのターンは、右上に出ています。"
  en: "If no leader falls, the score after the last turn decides, and this battle has only {last_turn}. Stand on a flagged objective, and you score {points} at the end of every turn. The score and the turns left are at the top right."
lesson.score.approach.title: {ja: "敵も目標にいる", en: "They hold one too"}
lesson.score.approach:
  ja: "もうひとつの目標には、{enemy}が居座りました。頑丈で、すぐには倒せません。でも、倒す必要はないのです。足の速い{unit}を、近くまで走らせましょう。"
  en: "{enemy} has settled on the other objective, and is too tough to shift in time. But you need not shift it. Send the swift {unit} up close."
lesson.score.keep.title: {ja: "同点は負け", en: "A tie is a loss"}
lesson.score.keep:
  ja: "いまは{score}対{enemy_score}。同点なら防衛側の勝ちなので、挑戦側のこちらは、このままでは負けです。得点はターンの終わりに数えますから、{unit}は目標を離れずにいましょう。"
  en: "It is {score}–{enemy_score}. The defender wins a tie, and you are the challenger, so as things stand you lose. Objectives count at the end of the turn: keep {unit} on this one."
lesson.score.contest.title: {ja: "敵の得点を止める", en: "Spoil their objective"}
lesson.score.contest:
  ja: "両軍の機体がいる目標は、どちらの得点にもなりません。武器のない{unit}でも、踏みこむだけで敵の{points}点を消せます。"
  en: "An objective with both sides on it scores for neither. Even unarmed, {unit} can cost them {points} points just by stepping in."
lesson.score.cripple.title: {ja: "敵の機体も得点になる", en: "Enemies are points too"}
lesson.score.cripple:
  ja: "撃破した敵は、そのコストがまるごと得点になります。{enemy}なら{cost}点。耐久を半分以下にするだけでも、その半分が入ります。目標の何ターン分にもなりますね。"
  en: "A destroyed enemy scores its whole cost: {cost} for {enemy}. Bring it to half durability or less, and you still score half of that. That is worth several turns on an objective."
lesson.score.end.title: {ja: "得点で勝ちました", en: "A win on points"}
lesson.score.end:
  ja: "{score}対{enemy_score}。1機も撃破せずに勝ちました。リードしていれば無理をせず、負けていれば前に出る。右上の得点を見て決めましょう。"
  en: "{score}–{enemy_score}, without destroying anything. Play safe when you are ahead, and press when you are behind: the score at the top right tells you which."

lesson.cover.hide.title: {ja: "岩は視線をさえぎる", en: "Rock blocks sight"}
lesson.cover.hide:
  ja: "敵の{enemy}は狙撃手です。ここにいると、リーダーが有効打を受ける確率は{threat}％。岩の陰なら視線が通らないので、{threat_after}％です。敵はもう動いたあとですから、回りこまれる心配もありません。"
  en: "{enemy} is a sniper. Where your leader stands, its chance to hurt is {threat}%. Behind the rock it has no line of sight, so {threat_after}%. And it has already moved, so it cannot come round."
lesson.cover.cover.title: {ja: "遮蔽に入る", en: "Take cover"}
lesson.cover.cover:
  ja: "目標を取る{unit}は、隠れてはいられません。そこで遮蔽です。廃墟にいれば回避＋{cover}。敵に近づくのに、有効打を受ける確率は{threat}％から{threat_after}％に下がります。"
  en: "{unit} has an objective to take, and cannot hide. That is what cover is for: ruins add {cover} to evasion. Though it is going nearer, the chance that it is hurt falls from {threat}% to {threat_after}%."
lesson.cover.evade.title: {ja: "回避", en: "Evading"}
lesson.cover.evade:
  ja: "行動を「回避」に使うと、ターンの終わりまで回避＋{evade}。遮蔽と重なって、{threat}％が{threat_after}％になります。ふだんは、撃つ相手も機影もいない機体は、自動で回避します。"
  en: "Spend the action on evading, for +{evade} evasion until the turn ends. It adds to cover, and {threat}% becomes {threat_after}%. In a battle, a unit with nothing to shoot or scan evades by itself."
lesson.cover.step_out.title: {ja: "岩陰から出る", en: "Step out"}
lesson.cover.step_out:
  ja: "外れました。しびれを切らした{enemy}が、何もない道路に出てきています。{unit}は判断力で勝っているので、あとから動いて先に撃てます。いまが好機です。"
  en: "A miss, and now {enemy} has come out onto the open road. {unit} has the better judgement, so it moves after the sniper and shoots before it. This is the moment."
lesson.cover.keep.title: {ja: "遮蔽にとどまる", en: "Stay in cover"}
lesson.cover.keep:
  ja: "{unit}は遮蔽のある目標にいます。ここより良い場所はありません。"
  en: "{unit} is in cover and on an objective. There is no better place for it."
lesson.cover.evade_again.title: {ja: "回避は1ターンかぎり", en: "Evading lasts a turn"}
lesson.cover.evade_again:
  ja: "回避の効果は、ターンが終わると消えます。敵が撃つ前に、もう一度身をかわしましょう。{threat}％が{threat_after}％に下がります。"
  en: "Evading wears off when the turn ends. Do it again before the enemy's count, and {threat}% falls to {threat_after}%."
lesson.cover.ambush.title: {ja: "遮蔽のない敵を撃つ", en: "Catch it in the open"}
lesson.cover.ambush:
  ja: "道路に遮蔽はありません。有効打は{hurt}％です。パイロットの耐久力を超える貫通なら、気絶させて反撃も封じられます。"
  en: "The road gives no cover, so your chance to hurt is {hurt}%. If more gets through than its pilot can endure, there will be no shot in return."
lesson.cover.end.title: {ja: "無傷の勝利です", en: "Not a scratch"}
lesson.cover.end:
  ja: "動く前に、行き先のマスにポインターを重ねてください。どの敵に何％で撃たれるかが、右に出ます。リーダーは岩陰へ、目標を守る機体は遮蔽へ。"
  en: "Before any move, point at the cell: the panel shows who could hurt you there, and how likely it is. Keep your leader behind rock, and your flag-holders in cover."

lesson.aim.close_in.title: {ja: "守りの固い敵", en: "A hard target"}
lesson.aim.close_in:
  ja: "{enemy}は装備が多く、何度でも身代わりにして耐えます。こちらの{weapon}は強力ですが、隣にしか届きません。まず近づきましょう。"
  en: "{enemy} carries several cards, and each can be sacrificed to stop a hit. Your {weapon} hits very hard, but reaches only one cell. Close in."
lesson.aim.wait.title: {ja: "あと1歩", en: "One step short"}
lesson.aim.wait:
  ja: "まだ届きません。撃てないときは回避です。有効打を受ける確率が、{threat}％から{threat_after}％に下がります。"
  en: "Not yet in reach. When you cannot attack, evade: the chance that you are hurt falls from {threat}% to {threat_after}%."
lesson.aim.adjacent.title: {ja: "隣につく", en: "Side by side"}
lesson.aim.adjacent:
  ja: "近接武器が届くのは、上下左右の隣です。斜め隣は距離2になります。"
  en: "This weapon reaches one cell up, down, left or right. A diagonal counts as 2."
lesson.aim.unaimed.title: {ja: "まずはふつうに", en: "First, a plain attack"}
lesson.aim.unaimed:
  ja: "有効打は{hurt}％。ところが右の内訳では、「防げない」は{through}％しかありません。残りは、盾か身代わりで止められてしまいます。試してみましょう。"
  en: "The chance to hurt is {hurt}%. But see the split on the right: only {through}% is unstoppable, and a guard or a sacrifice can stop the rest. Try it."
lesson.aim.sheet.title: {ja: "装備1枚で止められた", en: "Stopped by one card"}
lesson.aim.sheet:
  ja: "あれほどの一撃が、装備1枚で帳消しです。でも、盾も身代わりも、使えるのは当たった部位のまわりだけ。{enemy}にポインターを重ねると、足もとには何もないのがわかります。"
  en: "All that damage, for one card. But shields and sacrifices work only around the struck location. Point at {enemy} to see its sheet: there is nothing near its feet."
lesson.aim.aim.title: {ja: "部位狙い", en: "The aimed attack"}
lesson.aim.aim:
  ja: "部位を選ぶかわりに、攻撃力は{unaimed_value}から{value}へ半減します。それでも{location}を狙えば、「防げない」は{unaimed_through}％から{through}％に上がります。"
  en: "You choose the location, and your attack is halved, from {unaimed_value} to {value}. Even so, aiming at the {location} lifts the unstoppable share from {unaimed_through}% to {through}%."
lesson.aim.end.title: {ja: "お見事です", en: "Well done"}
lesson.aim.end:
  ja: "部位狙いが効くのは、距離が近く、武器が強く、敵の回避が低いときです。遠くからでは、まず当たりません。内訳を見くらべて決めましょう。"
  en: "Aiming pays at close range, with a heavy weapon, against low evasion. From afar it will hardly hit. Compare the two forecasts, and then choose."

lesson.scan.deploy_gun.title: {ja: "配置：砲は届く場所に", en: "Deploying: the gun"}
lesson.scan.deploy_gun:
  ja: "戦闘は、青い陣地への配置から始まります。敵の配置は見えません。{unit}は足が遅いので、動かなくても{weapon}（射程{range}）が敵陣に届く場所に置きます。"
  en: "A battle begins with deploying in your blue zone, without seeing their units. {unit} is slow, so put it where its {weapon}, with a range of {range}, reaches their zone without a move."
lesson.scan.deploy_scout.title: {ja: "配置：斥候は目標の近くに", en: "Deploying: the scout"}
lesson.scan.deploy_scout:
  ja: "足の速い機体は、最初のターンで目標に入れる場所に置きます。{unit}のセンサーは{sensor}マス。部隊の目になります。"
  en: "Put a fast unit where it can reach an objective on the first turn. {unit}'s sensor reaches {sensor} cells, so it is the squad's eyes too."
lesson.scan.ready.title: {ja: "配置を終える", en: "Ready"}
lesson.scan.ready:
  ja: "ふだんの戦闘では、配置を終えるまで、機体をクリックして置き直せます。「おまかせ」で私に並べさせることもできます。"
  en: "In a battle, you can click a unit and place it again until you are ready. Or “Arrange for me” leaves it all to me."
lesson.scan.blip.title: {ja: "岩陰の機影", en: "A blip behind the rock"}
lesson.scan.blip:
  ja: "岩の向こうに機影があります。{weapon}は間接武器なので、岩ごしに撃てます。ただし撃てるのは、味方の誰かが識別した敵だけ。機影のままでは撃てません。{unit}はここで待ちます。"
  en: "There is a blip beyond the rock. The {weapon} is indirect, so it can fire over rock, but only at an enemy that some friend has identified, never at a blip. {unit} waits here."
lesson.scan.scout.title: {ja: "斥候を進める", en: "Send the scout"}
lesson.scan.scout:
  ja: "{unit}を目標へ進めましょう。直進ではなく機動なら、行動が残ります。岩がじゃまで姿は見えませんが、センサーは地形を通り抜けます。"
  en: "Take the objective with {unit}. A manoeuvre, unlike a dash, keeps its action. The rock will still hide the enemy from sight, but not from sensors."
lesson.scan.scan.title: {ja: "スキャン", en: "The scan"}
lesson.scan.scan:
  ja: "行動を使ってスキャンすると、センサー内の機影ひとつを、ターンの終わりまで識別できます。{unit}は判断力{count}で砲より先に行動するので、砲の番に間に合います。"
  en: "A scan identifies one blip within the unit's sensor range, until the turn ends. With judgement {count}, {unit} acts before the gun does, which is just the order that you need."
lesson.scan.indirect.title: {ja: "岩ごしに撃つ", en: "Fire over the rock"}
lesson.scan.indirect:
  ja: "正体は敵のリーダー、{enemy}でした。スキャンのおかげで、距離{distance}の岩ごしに{weapon}を撃てます。有効打は{hurt}％。相手の銃は、こちらに届きません。"
  en: "It is their leader, {enemy}. Thanks to the scan, the {weapon} can fire over the rock at distance {distance}, and the chance to hurt is {hurt}%. Its own gun cannot answer."
lesson.scan.lost.title: {ja: "また機影に", en: "A blip again"}
lesson.scan.lost:
  ja: "ターンが変わり、敵はまた機影に戻りました。パイロットが気絶しているので、逃げられはしません。砲はそのままにします。"
  en: "With the new turn, the enemy is a blip again. Its pilot is knocked out, so it is going nowhere. Keep the gun where it is."
lesson.scan.keep.title: {ja: "目標を守る", en: "Hold the objective"}
lesson.scan.keep:
  ja: "スキャンは目標の上からでもできます。{unit}はここで、得点を稼ぎながら目の役を続けます。"
  en: "{unit} can scan from where it is, and score for the objective while it does."
lesson.scan.scan_again.title: {ja: "もう一度スキャン", en: "Scan again"}
lesson.scan.scan_again:
  ja: "スキャンは1ターンかぎりです。砲に撃たせたいターンは、毎回スキャンしましょう。"
  en: "A scan lasts one turn. Scan on every turn that you want the gun to fire."
lesson.scan.finish.title: {ja: "とどめ", en: "Finish it"}
lesson.scan.finish:
  ja: "{enemy}の耐久は残り{durability}。有効打は{hurt}％です。"
  en: "{enemy} has {durability} durability left, and your chance to hurt is {hurt}%."
lesson.scan.end.title: {ja: "お見事です", en: "Well done"}
lesson.scan.end:
  ja: "判断力の高い斥候が見つけ、あとから砲が撃つ。逆に、敵に砲があるなら、岩陰も安全ではありません。先に斥候をたたきましょう。"
  en: "A quick scout finds, and a slower gun fires. And when the enemy has such a gun, rock alone will not save you: hunt its scout."

lesson.fight.deploying.title: {ja: "自由に配置しましょう", en: "Deploy as you like"}
lesson.fight.deploying:
  ja: "ここからは台本なしです。敵のリーダーを倒すか、{last_turn}ターン後に得点で上回れば勝ち。最初のターンで目標に入れる場所に、機体を置きましょう。"
  en: "No script from here on. Destroy their leader, or be ahead after turn {last_turn}. Put a unit where it can reach an objective on the first turn."
lesson.fight.ahead.title: {ja: "リードしています", en: "You are ahead"}
lesson.fight.ahead:
  ja: "いまは{score}対{enemy_score}。このまま終われば勝ちです。目標と遮蔽を離れず、リーダーを危険にさらさないように。撃つなら、傷ついた1機に集めましょう。"
  en: "It is {score}–{enemy_score}, and that would win. Keep to objectives and cover, keep your leader out of danger, and put your shots into one damaged enemy."
lesson.fight.behind.title: {ja: "得点を取りにいきましょう", en: "You need points"}
lesson.fight.behind:
  ja: "いまは{score}対{enemy_score}。このまま終われば負けです。目標に立てば毎ターン{points}点。敵の目標に踏みこめば、相手の得点を止められます。攻撃は1機に集めましょう。"
  en: "It is {score}–{enemy_score}, and that would lose. An objective scores {points} a turn, and stepping onto theirs stops it scoring. Put your shots into one enemy."
lesson.fight.end.title: {ja: "卒業です", en: "You have graduated"}
lesson.fight.end:
  ja: "自分の判断で勝ちました。次は「クイック戦闘」で、もう少し手ごわい相手と戦ってみましょう。"
  en: "That win was all your own. Next, try a quick battle against a sharper opponent."
lesson.fight.lost.title: {ja: "今回は負けでした", en: "Not this time"}
lesson.fight.lost:
  ja: "ダイスが味方しない日もあります。もう一度挑んでも、「クイック戦闘」に進んでもかまいません。迷ったら「ヒント」をどうぞ。"
  en: "Some days the dice are against you. Try again, or go on to a quick battle. When in doubt, ask me for a hint."
task.free: {ja: "迷ったら「ヒント」（H）をどうぞ。", en: "When in doubt, ask me for a hint (H)."}
