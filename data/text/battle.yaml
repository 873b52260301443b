# The referee's calls
call.count: {ja: "カウント{n}！", en: "Count {n}!"}
call.hit: {ja: 命中！, en: "A hit!"}
call.obstacles: {ja: 防衛側の方、障害物を置いてください。, en: "Defender, please place your obstacles."}
call.obstacles_done: {ja: 予算はここまでです。よろしければ配置へ進みましょう。, en: That is the whole budget. Shall we deploy?}
call.deploy: {ja: "{name}を陣地のどこに置きましょう？", en: "Where in your zone shall {name} stand?"}
call.deployed: {ja: 全機そろいました。この配置でよろしいですか？, en: Everyone is on the board. Are you happy with that?}
call.move: {ja: "{name}、移動をどうぞ。", en: "{name}, your move, please."}
call.confirm_move: {ja: そこでよければ、もう一度クリックを。, en: Click again to go there.}
call.act: {ja: "{name}、行動をどうぞ。", en: "{name}, your action, please."}
call.act_pilot: {ja: "{name}の{pilot}、行動をどうぞ。", en: "{pilot} of {name}, your action, please."}
call.aim: {ja: シートから狙う部位を選んでください。, en: Please choose a location on the sheet.}
call.defend: {ja: "ダメージ{n}です。{side}、どう受けますか？", en: "Damage {n}. {side}, how will you defend?"}
call.roll: {ja: "{side}の{purpose}です。2個振って、出目を教えてください。", en: "{purpose} for the {side}: please roll two dice, and tell me the faces."}
call.attack: {ja: "{side}の攻撃です。", en: "The {side} attacks."}
call.damage: {ja: "ダメージは{n}です。", en: "The damage is {n}."}
call.missed: {ja: 残念、外れました。, en: That one goes wide.}
call.turn: {ja: "第{turn}ターンです。", en: "This is turn {turn}."}
call.over: {ja: "そこまで。{side}の勝ちです。お疲れさまでした。", en: "That is the battle. The {side} wins. Well played."}
call.waiting.obstacles: {ja: "{side}が障害物を置いています。", en: "The {side} is placing obstacles."}
call.waiting.deployment: {ja: "{side}が配置しています。", en: "The {side} is deploying."}
call.waiting.movement: {ja: "{side}の移動です。", en: "The {side} moves."}
call.waiting.action: {ja: "{side}の行動です。", en: "The {side} acts."}
banner.turn: {ja: "ターン {turn}", en: "Turn {turn}"}
log.referee: {ja: 審判, en: Referee}
log.title: {ja: 審判の記録, en: The referee's log}

# Buttons
do.menu: {ja: メニュー, en: Menu}
do.result: {ja: 結果を見る, en: See the result}
do.take_back: {ja: 待った, en: Undo}
do.take_back.tip: {ja: 自分の最後の手を取り消します。, en: Undoes your last choice.}
do.obstacles_done: {ja: 配置へ進む, en: On to deploying}
do.obstacles_done.tip: {ja: 予算は残してもかまいません。, en: You need not spend the whole budget.}
do.arrange: {ja: おまかせ, en: Arrange for me}
do.arrange.tip: {ja: 残りをAIが置きます。あとから「待った」で直せます。, en: The AI places the rest. You can take it back.}
do.next_card: {ja: 次のカード, en: Next card}
do.next_card.tip: {ja: 別の障害物に持ち替えます。, en: Picks up another obstacle.}
do.rotate: {ja: 回す, en: Turn it}
do.rotate.tip: {ja: 90度回します。, en: A quarter turn.}
do.deployed: {ja: 配置を終える, en: Ready}
do.deployed.tip: {ja: 全機を置くと押せます。, en: Once every unit is on the board.}
do.next_unit: {ja: 次の機体, en: Next unit}
do.next_unit.tip: {ja: 自分の機体の順番は自由です。, en: You may take your own units in any order.}
do.manoeuvre: {ja: ここへ機動, en: Manoeuvre here}
do.manoeuvre.tip: {ja: 機動力まで自由に曲がって進みます。このターンも行動できます。, en: Any path up to its mobility. It may still act this turn.}
do.dash: {ja: ここへ直進, en: Dash here}
do.dash.tip: {ja: 移動力までまっすぐ進みます。このターンは行動できません。, en: A straight line up to its speed. It gives up this turn's actions.}
do.stay: {ja: 待機, en: Stay}
do.stay.tip: {ja: 動きません。このターンも行動できます。, en: "It does not move, and may still act."}
do.all_stay: {ja: 全機待機, en: All stay}
do.all_stay.tip: {ja: このカウントの自分の機体をすべて待機させます。, en: All of your units on this count stay.}
do.attack: {ja: 攻撃, en: Attack}
do.attack.tip: {ja: 標的を2回クリックしても攻撃できます。, en: Or click the target twice.}
do.scan: {ja: スキャン, en: Scan}
do.scan.tip: {ja: 機影ひとつを、このターンの終わりまで識別します。, en: Identifies one blip until the turn ends.}
do.weapon: {ja: 武器, en: Weapon}
do.weapon.tip: {ja: 武器を替えます。シートの武器をクリックしても替えられます。, en: Changes the weapon. You can also click one on the sheet.}
do.target: {ja: 次の標的, en: Target}
do.target.tip: {ja: 攻撃できる敵と、スキャンできる機影を順に選びます。, en: Goes through the enemies that can be attacked and the blips that can be scanned.}
do.aim: {ja: 部位狙い, en: Aim}
do.aim.tip: {ja: 攻撃力は半分になりますが、当てる部位を選べます。, en: "Halves the attack value, but you name the location."}
do.unaim: {ja: 狙わない, en: No aim}
do.unaim.tip: {ja: 部位をダイスで決める、ふつうの攻撃に戻します。, en: "Back to a plain attack, with dice for the location."}
do.evade: {ja: 回避, en: Evade}
do.evade.tip: {ja: このターンの終わりまで回避が上がります。, en: Raises evasion until the turn ends.}
do.pass: {ja: パス, en: Pass}
do.pass.tip: {ja: 何もしません。, en: Does nothing.}
do.next_pilot: {ja: 次の機体, en: Next unit}
do.next_pilot.tip: {ja: このカウントで行動する、別の機体かパイロットに替えます。, en: Another unit or pilot that acts on this count.}
do.look: {ja: 盤を見る, en: Look at the board}
do.look.tip: {ja: 選ぶ前に盤を確かめます。, en: Puts this aside for a moment.}
do.stop_looking: {ja: 受け方を選ぶ, en: Back to the hit}
do.stop_looking.tip: {ja: 受け方の選択に戻ります。, en: Returns to the choice.}
do.guard: {ja: "{card}でガード", en: "Guard: {card}"}
do.guard.tip: {ja: 盾は1ターンに1回ガードできます。, en: Each shield guards once a turn.}
do.shield: {ja: 別の盾, en: Other}
do.shield.tip: {ja: ガードに使う盾を替えます。, en: Guards with another shield.}
do.sacrifice.tip: {ja: カードは失われますが、機体は無傷です。, en: "The card is lost, and the unit takes no damage."}
do.take: {ja: そのまま受ける, en: Take the hit}
do.take.tip: {ja: 貫通の分だけ耐久が減ります。, en: Durability falls by the penetration.}
do.faces: {ja: この出目で, en: Those faces}
do.faces.tip: {ja: 2個の出目を入れると押せます。, en: Once both faces are in.}
do.clear: {ja: 入れ直す, en: Clear}
do.clear.tip: {ja: 入れた出目を消します。, en: Clears the faces typed so far.}
tool.zoom: {ja: 拡大と縮小。ホイールでもできます。盤はドラッグで動かせます。, en: "Zoom, as the wheel does. Drag the board to pan."}
tool.log: {ja: 記録, en: Log}
tool.log.tip: {ja: 審判の記録をはじめから読みます。, en: The referee's log from the start.}
tool.hint: {ja: ヒント, en: Hint}
tool.hint.tip: {ja: 古参のAIならどうするか、理由とともに聞きます。, en: "What the veteran would do, and why."}
tool.play_for_me: {ja: この1手をAIに, en: AI plays this}
tool.play_for_me.tip: {ja: この1手だけAIが代わりに決めます。レッスン以外では、メニューからずっと任せることもできます。, en: "The AI makes just this decision. Outside the lessons, the menu hands it the whole side."}
tool.reach: {ja: 敵の範囲, en: Enemy reach}
tool.reach.tip: {ja: 識別した敵がいま撃てるマス（薄い赤）と、機動で行けるマス（濃い赤）。敵を指すと、その1機だけになります。, en: "What identified enemies can fire on now (light red), and where they could manoeuvre (dark red). Point at one to see it alone."}
tool.ruler: {ja: 物差し, en: Ruler}
tool.ruler.tip: {ja: 2つのマスの距離と視線を測ります。, en: Measures distance and line of sight between two cells.}
ruler.start: {ja: 起点をクリック, en: Click where to measure from}
ruler.clear: {ja: "距離{n}　○ 視線が通る", en: "Distance {n}: ○ clear"}
ruler.blocked: {ja: "距離{n}　× 視線が通らない", en: "Distance {n}: × blocked"}

# The board and the track
board.cell: {ja: "{cell} {terrain}：{facts}", en: "{cell} {terrain}: {facts}"}
board.cost: {ja: "移動コスト{n}", en: "costs {n} to enter"}
board.impassable: {ja: 進入不可, en: impassable}
board.cover: {ja: "遮蔽{n}", en: "cover {n}"}
board.blocks_sight: {ja: 視線をさえぎる, en: blocks sight}
board.distance: {ja: "距離{n}", en: "Distance {n}"}
board.objective: {ja: "{n}点", en: "{n} pts", en1: 1 pt}
legend.seen: {ja: 視界内, en: In sight}
legend.sensed: {ja: センサー範囲, en: In sensor range}
legend.unseen: {ja: 範囲外, en: Beyond}
chit.out: {ja: "{pilot}は第{until}ターンの終わりまで気絶しています。", en: "{pilot} is knocked out until the end of turn {until}."}
chit.penalty: {ja: "損傷：機動・移動・防御・回避に{n}。", en: "Damaged: {n} to mobility, speed, defence and evasion."}
chit.guarded: {ja: このターン、盾を使いました。, en: A shield has guarded this turn.}
chit.dashed: {ja: 直進したため、このターンは行動できません。, en: "It dashed, so it has no action this turn."}
chit.evading: {ja: "回避行動中：回避＋{n}。", en: "Evading: evasion +{n}."}
track.turn: {ja: ターン, en: Turn}
track.movement: {ja: 移動 1→10, en: Move 1→10}
track.action: {ja: 行動 10→1, en: Act 10→1}
track.set_up: {ja: 準備, en: Set-up}
track.obstacles: {ja: "{side}の障害物", en: "{side}'s obstacles"}
track.deployment: {ja: "{side}の配置", en: "{side} deploys"}

# The sheet and the cards
sheet.kind: {ja: "{side}・{type} {n}×{n}", en: "{type} {n}×{n}"}
sheet.leader: {ja: リーダー, en: Leader}
sheet.open: {ja: 無防備, en: Open}
sheet.face_down: {ja: シートは伏せてあります。ここに出るのは、盤で表向きになっている機体のものだけです。, en: "Only the sheet of a unit that is face up on the table is shown here."}
short.mobility: {ja: 機動, en: Mob}
short.speed: {ja: 移動, en: Spd}
short.defence: {ja: 防御, en: Def}
short.evasion: {ja: 回避, en: Eva}
short.sight: {ja: 視界, en: Sight}
short.sensor: {ja: センサー, en: Sens}
short.stealth: {ja: ステルス, en: Stlth}
short.judgement: {ja: 判断, en: Jdg}
short.endurance: {ja: 耐久, en: End}
short.skill: {ja: 操舵, en: Skill}
card.cost: {ja: 費, en: Cost}
card.weight: {ja: 重, en: Wt}
fact.weapon: {ja: "精度{accuracy} 威力{damage}", en: "Acc {accuracy} Dmg {damage}"}
fact.range: {ja: "射程{least}〜{most}", en: "Range {least}–{most}"}
fact.melee: {ja: 近接, en: Melee}
fact.indirect: {ja: 間接, en: Indirect}
fact.uses: {ja: "{n}回", en: "{n} uses", en1: 1 use}
fact.guard: {ja: "ガード {n}", en: "Guard {n}"}
fact.armour: {ja: "装甲 {n}", en: "Armour {n}"}
fact.hardpoints: {ja: "装備枠 +{n}", en: "+{n} hardpoints", en1: +1 hardpoint}
fact.waives_skill: {ja: 操舵スキルがなくても乗れる, en: needs no piloting skill}
fact.ability: {ja: "{name}：{effects}", en: "{name}: {effects}"}
fact.ability_when: {ja: "{name}：{effects}（{conditions}）", en: "{name}: {effects} ({conditions})"}
when.melee.true: {ja: 近接攻撃のとき, en: in melee}
when.melee.false: {ja: 射撃のとき, en: not in melee}
when.leader.true: {ja: リーダーのとき, en: as the leader}
when.leader.false: {ja: リーダーでないとき, en: when not the leader}
when.damaged.true: {ja: 損傷しているとき, en: when damaged}
when.damaged.false: {ja: 無傷のとき, en: when undamaged}
when.moved.true: {ja: 動いたターン, en: having moved}
when.moved.false: {ja: 動いていないとき, en: having not moved}
when.min_range: {ja: "距離{n}以上", en: "at distance {n}+"}
when.max_range: {ja: "距離{n}以下", en: "up to distance {n}"}

# The panel
panel.standings: {ja: 戦況, en: Standings}
panel.fields: {ja: "{side}　{n}機", en: "{side}: {n} units", en1: "{side}: 1 unit"}
panel.obstacles: {ja: 障害物, en: Obstacles}
panel.budget: {ja: "予算 残り{n}", en: "Budget left: {n}"}
panel.obstacles_help: {ja: カードを選び、緑の範囲のマスをクリックします。挑戦側にも見えます。, en: "Pick a card, and click a cell in the green area. The challenger will see them."}
panel.deployment: {ja: 配置, en: Deployment}
panel.waiting: {ja: "あと{n}機", en: "{n} to go"}
panel.deployment_help: {ja: 陣地のマスをクリックして置きます。置いた機体は、選び直すと動かせます。, en: "Click a cell in your zone. To move a unit you have placed, click it."}
panel.staying: {ja: 移動, en: Move}
panel.staying_help: {ja: "緑のマスへは機動（{mobility}まで）、矢印へは直進（{speed}まで）。行き先を2回クリックします。ここに留まるなら：", en: "Manoeuvre to a green cell (up to {mobility}) or dash to an arrow (up to {speed}): click it twice. If it stays here:"}
panel.manoeuvre: {ja: 機動, en: Manoeuvre}
panel.manoeuvre_help: {ja: 機動なら、このターンも行動できます。そこまで行くと：, en: "After a manoeuvre it may still act this turn. From there:"}
panel.dash: {ja: 直進, en: Dash}
panel.dash_help: {ja: 直進すると、このターンは行動できません（ガードはできます）。, en: "After a dash it has no action this turn, though it still guards."}
panel.targets: {ja: 攻撃できる敵, en: It could attack}
panel.threats: {ja: 狙ってくる敵, en: It is threatened by}
panel.after_moving: {ja: 機動のあと, en: if moved}
panel.none: {ja: なし, en: None}
panel.action: {ja: 行動, en: Action}
panel.scan_help: {ja: この機影をスキャンすると、ターンの終わりまで識別でき、味方も攻撃できるようになります。, en: "A scan identifies this blip until the turn ends, so that your other units can attack it."}
panel.idle_help: {ja: "攻撃できる敵も、スキャンできる機影もありません。回避すれば、このターンは回避＋{n}です。", en: "There is nothing to attack or scan. Evading adds {n} to its evasion for this turn."}
forecast.title: {ja: 攻撃予測, en: Forecast}
forecast.target: {ja: "耐久{durability} 防御{defence}", en: "Dur {durability}  Def {defence}"}
forecast.try: {ja: 別の武器（W）か、別の標的（Tab）を試してください。, en: Try another weapon (W) or another target (Tab).}
forecast.dice: {ja: 2D6, en: 2D6}
forecast.against: {ja: 対, en: vs}
forecast.formula: {ja: "ダメージ＝回避との差×威力{n}÷10", en: "Damage = margin × {n} ÷ 10"}
forecast.damage: {ja: ダメージ, en: Damage}
forecast.roll: {ja: 出目, en: Roll}
forecast.miss: {ja: 外, en: "×"}
felt.with: {ja: "攻撃力{value}・威力{power}", en: "Attack {value}, weapon damage {power}"}
felt.destroyed: {ja: "耐久−{n}　撃破！", en: "−{n}: destroyed!"}
felt.knocked_out: {ja: "耐久−{n}　気絶！", en: "−{n}: knocked out!"}
felt.hit: {ja: 命中判定, en: Roll to hit}
felt.location: {ja: 部位判定, en: Location roll}
felt.evasion: {ja: 回避判定, en: Evasion roll}
felt.aimed: {ja: 部位狙い, en: Aimed at}
felt.against: {ja: "回避は{evasion}", en: "Evasion is {evasion}"}
felt.margin: {ja: "攻撃力{value}＋{roll}−回避{evasion}＝差{margin}", en: "{value} + {roll} − {evasion} = margin {margin}"}
felt.miss: {ja: "攻撃力{value}＋{roll}−回避{evasion}＝{margin}", en: "{value} + {roll} − {evasion} = {margin}"}
felt.missed: {ja: 外れ, en: Miss}
felt.damage: {ja: ダメージ, en: Damage}
felt.damage_sum: {ja: "差{margin}×威力{power}÷10＝", en: "margin {margin} × {power} ÷ 10 ="}
felt.penetration: {ja: 貫通, en: Penetration}
felt.sacrificed: {ja: 装備が身代わりに, en: A card is sacrificed}

# The defender's choice
defence.loss: {ja: 貫通, en: Loses}
defence.neighbourhood: {ja: 赤枠の中が、命中した部位とそのまわりです。ここにある装備だけが、ガードや身代わりに使えます。, en: The red frame holds the struck location and those around it. Only cards inside it can guard or be sacrificed.}
defence.either: {ja: この出目の部位は複数あり、受け方に合うほうで受けます。, en: "Several locations bear this number. Each choice takes the one that suits it, shown in red."}
defence.guard_note: {ja: 盾は残りますが、このターンはもう使えません。, en: "The shield stays, but cannot guard again this turn. "}
defence.sacrifice: {ja: 装備を1つ壊して、無効にする, en: "Sacrifice a card: no damage"}
defence.sacrifice_note: {ja: 壊した装備は、もう使えません。, en: The card is gone for good.}
defence.carried: {ja: "載せた{n}枚も失う", en: "With the {n} cards on it", en1: With the card on it}
defence.weapons_left: {ja: "武器は残り{n}つ", en: "{n} weapons left", en1: 1 weapon left}
defence.unarmed: {ja: 武器がなくなる, en: No weapon left}
defence.no_guard: {ja: 以後ガード不可, en: Guard is lost}
defence.no_armour: {ja: この部位の装甲を失う, en: Its armour is lost}
defence.lose: {ja: リーダーが撃破され、負けになります。, en: "The leader is destroyed, and the battle is lost. "}
defence.destroyed: {ja: 撃破されます。, en: "The unit is destroyed. "}
defence.deaths: {ja: "{pilots}は戦死します。", en: "Killed: {pilots}. "}
defence.penalty: {ja: "損傷で機動・移動・防御・回避に{n}。", en: "{n} to mobility, speed, defence and evasion. "}
defence.no_more: {ja: 耐久が減るだけで、ほかに影響はありません。, en: Nothing is lost but durability.}

# Tooltips
tip.movement: {ja: 移動カウント：判断力の低い機体から順に動きます。同じ数では挑戦側が先です。, en: "The movement count: units move from the lowest judgement up. On one number the challenger goes first."}
tip.action: {ja: 行動カウント：判断力の高いパイロットから順に行動します。同じ数では挑戦側が先です。, en: "The action count: pilots act from the highest judgement down. On one number the challenger goes first."}
tip.objective: {ja: "目標：ターンの終わりに、金色のマスに味方だけが立っていれば{n}点です。", en: "An objective: it scores {n} at each turn's end for a side that alone stands on its gold cells."}
tip.blip: {ja: 機影：センサーがとらえた敵です。視界に入れるかスキャンすると識別でき、攻撃できるようになります。, en: "A blip: an enemy on your sensors. Bring it into sight or scan it, and it can be attacked."}
tip.marker: {ja: "第{turn}ターンに、ここで敵を見失いました。", en: "A contact was lost here on turn {turn}."}
tip.leader: {ja: リーダーです。撃破されると、その場で負けになります（シナリオに別の定めがあるときを除く）。, en: "The leader. A side loses at once when it is destroyed, unless the scenario says otherwise."}
tip.durability: {ja: "0で撃破されます。{half}以下で機動・移動・防御・回避が−1、{quarter}以下で−3になります。", en: "At 0 it is destroyed. At {half} or less, mobility, speed, defence and evasion are −1; at {quarter} or less, −3."}
tip.mobility: {ja: 機動で進める量です。機動のあとも行動できます。, en: "How far it can manoeuvre, and still act."}
tip.speed: {ja: 直進で進める量です。直進したターンは行動できません。, en: "How far it can dash in a straight line, giving up its actions."}
tip.defence: {ja: 受けたダメージから毎回引きます。, en: Taken off the damage of every hit.}
tip.evasion: {ja: 攻撃力＋2D6がこれを上回ると命中します。遮蔽と回避行動が加わります。, en: Attack value + 2D6 must beat this. Cover and evading add to it.}
tip.sight: {ja: 視線が通っていれば、この距離までの敵を識別します。, en: It identifies enemies this far away along a clear line.}
tip.sensor: {ja: この距離までの敵を、地形にかかわらず機影としてとらえます。, en: "Enemies this near show as blips, whatever the terrain."}
tip.stealth: {ja: 敵のセンサーをこの分だけ縮めます。, en: Shortens the enemy's sensors by this much.}
tip.judgement: {ja: 動く順番と行動する順番です。高いほど、あとで動き、先に撃ちます。, en: Its number in both counts. High judgement moves last and shoots first.}
tip.endurance: {ja: 1回の貫通がこれを超えると、超えた数のターンだけ気絶します。, en: "A hit that penetrates more than this knocks the pilot out, for as many turns as the excess."}
tip.skill: {ja: このタイプの機体で攻撃力に足されます。, en: Added to the attack value in this type of frame.}
tip.lost: {ja: "{card}は失われました。", en: "{card}: lost."}
tip.tracking: {ja: "追随性{n}（命中精度の上限）", en: "Tracking {n} (caps accuracy)"}
tip.uses_left: {ja: "残り{n}回", en: "{n} uses left", en1: 1 use left}
tip.spent: {ja: このターンは使用済み, en: Used this turn}
tip.aim: {ja: "ガードできる盾：{guards}\n身代わりにできる装備：{cards}\nこの部位の装甲：{armour}", en: "Could guard: {guards}\nCould be sacrificed: {cards}\nArmour here: {armour}"}
tip.term.accuracy: {ja: 武器の命中精度です。, en: The weapon's accuracy.}
tip.term.tracking: {ja: ハードポイントの追随性を超える命中精度は生かせません。, en: Accuracy above the hardpoint's tracking is lost.}
tip.term.skill: {ja: このタイプの機体での、パイロットの操舵スキルです。, en: The pilot's skill in this type of frame.}
tip.term.abilities: {ja: 撃つパイロットの特殊能力です。, en: The firing pilot's abilities.}
tip.term.distance: {ja: 縦と横のマス数の合計です。, en: Cells across plus cells down.}
tip.term.aimed: {ja: 部位を狙うと、攻撃力は半分（切り捨て）になります。, en: "Aiming halves the attack value, rounding down."}
tip.term.precision: {ja: 精密は、部位狙いで下がった攻撃力を取り戻します。, en: Precision gives back attack value that aiming took.}
tip.number.attack: {ja: 2D6に足す値です。, en: What is added to 2D6.}
tip.number.evasion: {ja: 攻撃力＋2D6がこれを1以上上回ると命中です。, en: It hits if attack value + 2D6 beats this by 1 or more.}
tip.forecast.dice: {ja: 6面ダイス2個の合計です。, en: The total of two six-sided dice.}
tip.chance: {ja: "{total}通りの出目のうち、{ways}通りで命中します。", en: "{ways} of the {total} rolls hit."}
tip.formula: {ja: 差は、攻撃力＋2D6−回避です。端数は切り捨てます。, en: "The margin is attack value + 2D6 − evasion. Damage is rounded down."}

# The result
result.title: {ja: 戦闘の結果, en: The result}
result.wins: {ja: "{side}の勝利", en: "{side} wins"}
result.leader: {ja: "第{turn}ターン、{loser}のリーダーが撃破されました。", en: "The {loser}'s leader was destroyed on turn {turn}."}
result.score: {ja: "第{turn}ターンを終え、得点で上回りました。", en: "It had the higher score after turn {turn}."}
result.tie: {ja: "第{turn}ターンを終えて同点でした。同点は防衛側の勝ちです。", en: "The scores were level after turn {turn}, and the defender wins a tie."}
result.concession: {ja: "{loser}が投了しました。", en: "The {loser} conceded."}
result.destroyed: {ja: 撃破, en: Destroyed}
result.destroyed.tip: {ja: 撃破した敵のコストの合計です。, en: The cost of each enemy destroyed.}
result.crippled: {ja: 半壊, en: Crippled}
result.crippled.tip: {ja: 耐久が半分以下になった敵の、コストの半分です。, en: Half the cost of each enemy left at half durability or less.}
result.objectives: {ja: 目標, en: Objectives}
result.objectives.tip: {ja: 各ターンの終わりに確保していた目標の点です。, en: The points of the objectives held at each turn's end.}
result.head_start: {ja: 持ち点, en: Head start}
result.head_start.tip: {ja: このマップで挑戦側が最初から持っている点です。, en: What this map gives the challenger from the start.}
result.total: {ja: 得点, en: Score}
result.total.tip: {ja: 最終ターンまで戦ったときだけ、勝敗を決めます。, en: It decides the battle only after the last turn.}
result.dealt: {ja: 与えた, en: Dealt}
result.taken: {ja: 受けた, en: Taken}
result.lost: {ja: 失ったカード, en: Cards lost}
result.dice: {ja: ダイスの運, en: Dice against the odds}
result.luck: {ja: "命中判定{n}回、出目の平均は{mean}（期待値7.0）。\n命中は{hits}回、確率どおりなら{odds}回でした。", en: "Rolls to hit: {n}, with a mean of {mean} (the odds say 7.0). Hits: {hits} (the odds say {odds})."}
result.no_rolls: {ja: 命中判定は1度もありませんでした。, en: It never rolled to hit.}
result.chart.tip: {ja: 棒は出た回数、金色の線は確率どおりの回数です。, en: "Bars are how often each total fell, and gold lines are what the odds say."}
result.replay: {ja: リプレイを見る, en: Watch the replay}
