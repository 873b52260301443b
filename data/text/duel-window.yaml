# The duel's screens.
duel.laying.title: {ja: 決闘の準備, en: Lay the table for a duel}
duel.laying.note: {ja: 用意されたチームを選ぶか、レリックとパイロットを自由に組み合わせます。, en: "Take ready teams, or put relics and pilots together as you like."}
duel.laying.size: {ja: "{n}対{n}", en: "{n} v {n}"}
duel.laying.own_team: {ja: 自由編成, en: Own team}
duel.laying.add: {ja: レリックを加える, en: Add a relic}
duel.laying.remove: {ja: このレリックを外す, en: Take this relic out}
duel.laying.start: {ja: この内容ではじめる, en: Begin the duel}
duel.laying.npc_digit: {ja: ハウスルール：AIの1の位はいつも5, en: "House rule: the AI's units digit is always 5"}
duel.laying.npc_digit.tip: {ja: ひとりで遊ぶときだけ有効です。同じランクの順番と失踪を、自分のダイスで決められます。, en: "In solo play only. Your own dice then decide ties of rank, and vanishing."}
duel.laying.even: {ja: 機数、スケール、レリック使いの数がそろっています。, en: "The sides match in number, scale and relic users."}
duel.laying.uneven: {ja: 機数、スケール、レリック使いの数のどれかに差があり、一方的になりがちです。, en: "The sides differ in number, scale or relic users: expect a rout."}

duel.round: {ja: "第{n}ラウンド", en: "Round {n}"}
duel.rank: {ja: "ランク{n}", en: "Rank {n}"}
duel.level: {ja: レベル, en: level}
duel.fumble: {ja: ファンブル, en: Fumble}
duel.dramatic: {ja: ドラマチック, en: Dramatic}
duel.dramatic.tip: {ja: ゾロ目の成功はドラマチック。レベルが上がります。, en: "A success on matching digits is dramatic, and gains in level."}
duel.durability: {ja: 耐久度, en: Durability}
duel.rating.position: {ja: ポジション, en: Position}
duel.rating.hit: {ja: 命中, en: Hit}
duel.rating.armour: {ja: アーマー, en: Armour}
duel.fact.gap: {ja: "・", en: ", "}
duel.roll.relic_die: {ja: レリックダイス, en: Relic die}
duel.roll.position: {ja: ポジション判定, en: Position check}
duel.roll.hit: {ja: 命中判定, en: Hit check}
duel.roll.armour: {ja: アーマー判定, en: Armour check}
duel.pilot.user: {ja: レリック使い, en: Relic user}
duel.pilot.user.tip: {ja: レリック使い：3個のダイスから2個を選び、残りを次のレリックダイスにします。, en: "A relic user picks two of three dice, and keeps the third as the relic die."}
duel.pilot.plain: {ja: 一般パイロット, en: Plain pilot}
duel.pilot.plain.tip: {ja: 2個のダイスを、振った順に読みます。, en: Reads the two dice in the order rolled.}
duel.pilot.values: {ja: "操縦能力値：ポジション{position}、命中{hit}、威力{power}、アーマー{armour}", en: "Piloting: position {position}, hit {hit}, power {power}, armour {armour}"}
duel.pilot.short: {ja: "位置{position}　命中{hit}\n威力{power}　装甲{armour}", en: "Pos. {position}  Hit {hit}\nPow. {power}  Arm. {armour}"}

duel.track.round: {ja: ラウンド, en: Round}
duel.track.round.tip: {ja: "第{n}ラウンドを終えても決着しなければ、耐久度の合計で判定します。", en: "After round {n}, the higher total durability wins."}
duel.track.no_order: {ja: 行動順はポジション判定で決まります, en: The position check sets the order}
duel.track.order.tip: {ja: "ポジション判定のランク{rank}、1の位は{digit}。ランクの高い順、同じなら1の位の小さい順に攻撃します。", en: "It rolled rank {rank}, with units digit {digit}. Higher ranks attack first, and then lower digits."}
duel.phase.transformation: {ja: 変形, en: Transform}
duel.phase.transformation.tip: {ja: 変形できるレリックが形態を選びます。, en: Each transforming relic chooses its form.}
duel.phase.position: {ja: ポジション, en: Position}
duel.phase.position.tip: {ja: ランクを決め、接近や離脱を宣言します。, en: "Ranks are rolled, and relics approach or withdraw."}
duel.phase.attack: {ja: 攻撃, en: Attack}
duel.phase.attack.tip: {ja: ランクの高い順に攻撃します。1回撃つごとにランクが1下がります。, en: Relics attack from the highest rank down. Each shot costs one rank.}
duel.ladder.tip: {ja: ポジションランク。高いほど先に動けて、攻撃を当てられにくくなります。点線は、撃って使ったランクです。, en: "Position ranks. A higher relic goes first and is harder to hit. Dashed blocks were spent on shots."}

duel.chit.melee: {ja: 白兵距離, en: In melee}
duel.chit.melee.tip: {ja: 同じ色でつながった敵には、白兵武器も使えます。, en: Melee weapons work between relics joined in one colour.}
duel.chit.withdrawing: {ja: 離脱を宣言, en: Withdrawing}
duel.chit.withdrawing.tip: {ja: 接近されるか阻止されると、取り消されます。, en: An approach or a block will cancel it.}
duel.chit.withdrawn: {ja: 離脱 −1, en: Withdrawn −1}
duel.chit.withdrawn.tip: {ja: このレリックが撃つときも撃たれるときも、命中判定に−1。, en: Every hit check by it or against it takes −1.}
duel.chit.vanished: {ja: 失踪, en: Vanished}
duel.chit.vanished.tip: {ja: このラウンドは何もせず、攻撃も受けません。次のラウンドに戻ります。, en: "It does nothing and takes no damage this round, and returns in the next."}
duel.chit.fumbled: {ja: ファンブル, en: Fumbled}
duel.chit.fumbled.tip: {ja: このラウンドは、もう攻撃も相殺もできません。, en: It cannot attack or offset again this round.}
duel.chit.destroyed: {ja: 撃破, en: Destroyed}
duel.chit.destroyed.tip: {ja: 耐久度が0になりました。, en: Its durability is gone.}
duel.chit.exploded: {ja: 爆散, en: Exploded}
duel.chit.exploded.tip: {ja: 威力の差が6以上の一撃を受けました。, en: It took a hit with a result of 6 or more.}
duel.chit.left: {ja: 撤退, en: Got away}
duel.chit.left.tip: {ja: 戦場を去りました。もう戻りません。, en: It has left the duel for good.}

duel.sheet.scale: {ja: "スケール{n}", en: "Scale {n}"}
duel.sheet.fumble: {ja: "ファンブル {n}〜99", en: "Fumbles on {n}–99"}
duel.sheet.no_fumble: {ja: ファンブルなし, en: Cannot fumble}
duel.sheet.fumble.tip: {ja: 耐久度以上の値はファンブルです。傷つくほど失敗しやすくなります。, en: "A value at or above durability is a fumble, so damage makes fumbles likelier."}
duel.sheet.die: {ja: "レリック\nダイス", en: "Relic\ndie"}
duel.sheet.levels: {ja: 成功レベルごとの目標値, en: Target numbers by level}
duel.sheet.levels.tip: {ja: 値が目標値以下になる、いちばん高いレベルで成功します。操縦能力値は加算済みです。武器の行は威力の目標値です。, en: "A check reaches the highest level whose number is at least its value. Piloting is included. A weapon's row is for its power."}

duel.tray.picked: {ja: 選択済み, en: Picked}
duel.tray.attack: {ja: 攻撃, en: Attack}
duel.tray.offset: {ja: 相殺, en: Offset}
duel.tray.no_offset: {ja: 相殺なし, en: No offset}
duel.tray.needs: {ja: "レベル{n}以上で命中", en: "Hits on level {n}"}
duel.tray.hit: {ja: "{total}対{needed}で命中", en: "{total} v {needed}: a hit"}
duel.tray.miss: {ja: "{total}対{needed}で外れ", en: "{total} v {needed}: a miss"}
duel.tray.fumble: {ja: 行動終了, en: Done for the round}
duel.tray.power: {ja: "{value} → 威力", en: "{value} → power"}
duel.tray.pierce: {ja: "{value} → 貫通！", en: "{value} → pierce!"}

duel.pick.head.value: {ja: 値, en: Value}
duel.pick.head.level: {ja: レベル, en: Level}
duel.pick.head.result: {ja: 結果, en: Result}
duel.pick.head.kept: {ja: 残す目, en: Keeps}
duel.pick.rank: {ja: "ランク{n}（1の位 {digit}）", en: "Rank {n} (units digit {digit})"}
duel.pick.rank_fumble: {ja: "ファンブル（1の位 {digit}）", en: "Fumble (units digit {digit})"}
duel.pick.hit: {ja: "命中　入れ替え{value} → 威力{n}", en: "Hit. Swapped, {value} → power {n}"}
duel.pick.miss: {ja: "外れ（{value} → 威力{n}）", en: "Miss ({value} → power {n})"}
duel.pick.pierce: {ja: "相殺貫通！　{value} → 威力{n}", en: "Pierce! {value} → power {n}"}
duel.pick.loss: {ja: "ダメージ{n}", en: "Loses {n}"}
duel.pick.falls: {ja: 撃破されます, en: Is destroyed}
duel.pick.power: {ja: "威力{n}", en: "Power {n}"}
duel.pick.offset: {ja: "威力{n}、相殺{offset}", en: "Power {n}, offset {offset}"}
duel.pick.against: {ja: "レベル{n}以上・対 威力{power}", en: "Level {n}, v power {power}"}

duel.odds.needs: {ja: "レベル{n}以上で命中（相手のランク{rank}{more}）", en: "Hits on level {n} or more (the target's rank {rank}{more})"}
duel.odds.modifier: {ja: "＋命中修正{n}", en: " + weapon {n}"}
duel.odds.withdrawal: {ja: "＋離脱{n}", en: " + withdrawal {n}"}
duel.odds.hit: {ja: 命中率, en: Hits}
duel.odds.fumble: {ja: ファンブル, en: Fumbles}
duel.odds.fumble.tip: {ja: ファンブルすると、このラウンドはもう攻撃も相殺もできません。, en: After a fumble it can neither attack nor offset this round.}
duel.odds.dealt: {ja: 平均ダメージ, en: Mean damage}
duel.odds.dealt.tip: {ja: 外れも含めた平均です。相殺は考えていません。, en: "Misses included, and with no offset."}
duel.odds.destroys: {ja: 撃破, en: Destroys}
duel.odds.destroys.tip: {ja: 相殺されなければ、この一撃で倒せる確率です。, en: "The chance that this shot ends the target, with no offset."}
duel.odds.rank_left: {ja: 撃った後のランク, en: Rank after}
duel.odds.rank_left.tip: {ja: ランクが下がるほど、敵の攻撃や相殺が当たりやすくなります。, en: "The lower the rank, the easier it is to hit or offset."}
duel.odds.pierce: {ja: 相殺貫通, en: Pierces}
duel.odds.pierce.tip: {ja: 威力判定がドラマチックで攻撃を上回ると、逆に相手がダメージを受けます。, en: "With a dramatic power above the attack's, the attacker takes the damage."}
duel.odds.taken: {ja: 平均ダメージ, en: Mean damage}
duel.odds.taken.tip: {ja: アーマー判定まで含めた、自機が受けるダメージの平均です。, en: "What this relic loses on average, after its armour check."}
duel.odds.falls: {ja: 撃破される, en: Is destroyed}
duel.odds.falls.tip: {ja: この攻撃で自機が倒れる確率です。, en: The chance that this attack ends this relic.}
duel.odds.blast: {ja: 爆散, en: All}
duel.odds.chart.tip: {ja: すべての出目を数えた正確な確率です。レリック使いは、その場でいちばん効果の高い組を選ぶものとします。赤は撃破です。, en: "Exact odds over every roll, with relic users picking for the most effect now. Red losses destroy."}
duel.odds.unanswered: {ja: 相手のダメージ（相殺されない場合）, en: "The target's loss, if it does not offset"}
duel.odds.enemy_loss: {ja: 相手のダメージ, en: The target's loss}
duel.odds.own_loss: {ja: 自機のダメージ, en: This relic's loss}
duel.odds.may_offset: {ja: 相殺の恐れ, en: May offset}
duel.odds.cannot_offset: {ja: 相殺なし, en: No offset}
duel.odds.incoming: {ja: "{name}の威力{n}", en: "Power {n} from {name}"}
duel.odds.go_over: {ja: 手番は終了済み, en: Go is over}
duel.odds.go_ahead: {ja: 手番はこれから, en: Go to come}
duel.odds.bare: {ja: "相殺しなければ、平均ダメージ{mean}、撃破される確率{falls}", en: "With no offset: mean damage {mean}, destroyed {falls}"}

duel.panel.order: {ja: 味方の順番, en: Order of allies}
duel.panel.stance: {ja: 接近と離脱, en: Range}
duel.do.keep_form: {ja: "{form}のまま", en: "Stay as it is: {form}"}
duel.do.transform: {ja: "{form}に変形", en: "Transform: {form}"}
duel.do.arrange: {ja: この順番で, en: In this order}
duel.do.earlier: {ja: ひとつ前へ, en: Earlier}
duel.do.hold_all: {ja: 全機、間合いを保つ, en: All keep the distance}
duel.do.hold_all.tip: {ja: まだ宣言していない味方は、このラウンドは接近も離脱もしません。, en: None of your relics that has yet to declare approaches or withdraws this round.}
duel.do.pick: {ja: "{value}にする", en: "Take {value}"}
duel.do.pick_secret: {ja: 選んだ組を伏せる, en: Lay the pick face down}
duel.do.hold: {ja: 間合いを保つ, en: Keep the distance}
duel.do.hold.tip: {ja: 何も宣言しません。白兵武器は、敵のほうから接近してきたときだけ使えます。, en: Declares nothing. Melee weapons will work only if an enemy closes in.}
duel.do.approach: {ja: "{name}に接近", en: "Approach {name}"}
duel.do.approach.tip: {ja: 白兵距離に入ると、お互いに白兵武器が使えます。相手は離脱できなくなります。, en: "In melee range both can use melee weapons, and neither can withdraw."}
duel.do.withdraw: {ja: 離脱する, en: Withdraw}
duel.do.withdraw.tip: {ja: 撃つときも撃たれるときも命中−1。2ラウンド続けると、戦場を去ることもできます。, en: "−1 to hit, by it and against it. After two rounds running, it may leave the duel."}
duel.do.end: {ja: 手番を終える, en: End the go}
duel.do.end.tip: {ja: 残した武器は相殺に使えます。ランクも下がりません。, en: "The rank is kept, and unused weapons can still offset."}
duel.do.offset: {ja: 相殺する, en: Offset}
duel.do.no_offset: {ja: アーマーで受ける, en: Take it on the armour}
duel.do.no_offset.tip: {ja: 相殺しません。武器とランクを残せます。, en: "No offset: the weapon and the rank are kept."}
duel.note.hold: {ja: 宣言なし, en: No declaration}
duel.note.sure: {ja: 拒否されません, en: Cannot be refused}
duel.note.refusable: {ja: 拒否されるかもしれません, en: May be refused}
duel.note.blockable: {ja: 阻止されるかもしれません, en: May be blocked}
duel.note.unblockable: {ja: 阻止されません, en: Cannot be blocked}
duel.answer.refuse: {ja: 敵の接近, en: An approach}
duel.answer.refuse.yes: {ja: 拒否する, en: Refuse}
duel.answer.refuse.yes.tip: {ja: 間合いを保ちます。白兵武器はお互いに使えません。, en: The two stay apart. Neither can use a melee weapon on the other.}
duel.answer.refuse.no: {ja: 受けて立つ, en: Let it come}
duel.answer.refuse.no.tip: {ja: 白兵距離に入ります。お互いに白兵武器が使え、離脱はできなくなります。, en: "Both can use melee weapons, and neither can withdraw."}
duel.answer.block: {ja: 敵の離脱, en: A withdrawal}
duel.answer.block.yes: {ja: 阻止する, en: Block}
duel.answer.block.yes.tip: {ja: 離脱を取り消させます。ランクも武器も使いません。, en: Cancels the withdrawal. It costs no rank and no weapon.}
duel.answer.block.no: {ja: 見逃す, en: Let it go}
duel.answer.block.no.tip: {ja: その敵を撃つときも、その敵が撃つときも、命中判定に−1。, en: Every hit check by it or against it takes −1.}
duel.answer.leave: {ja: 撤退, en: Leaving}
duel.answer.leave.yes: {ja: 戦場を去る, en: Leave the duel}
duel.answer.leave.yes.tip: {ja: このレリックは助かりますが、もう戻れません。味方が誰も残らなければ負けです。, en: "The relic gets away, and cannot return. A side with nobody left loses."}
duel.answer.leave.no: {ja: 戦場に残る, en: Stay}
duel.answer.leave.no.tip: {ja: 離脱したまま戦いを続けます。, en: "It fights on, withdrawn."}

duel.call.begin: {ja: 決闘を始めます。まずはレリックダイスから。, en: "The duel begins. First, the relic dice."}
duel.call.phase.transformation: {ja: 変形フェイズです。, en: This is the transformation phase.}
duel.call.phase.position: {ja: 全機、ポジション判定です。, en: Every relic checks position.}
duel.call.phase.attack: {ja: ランクの高い順に攻撃です。, en: "Attacks, from the highest rank down."}
duel.call.shown: {ja: 一斉に開きます。レベルがそのままランクです。, en: All together now. Each level is a rank.}
duel.call.declaring: {ja: 順番の遅い機体から、接近と離脱の宣言です。, en: "Approaches and withdrawals, from the last in order."}
duel.call.form: {ja: "{name}、どの形態でいきますか？", en: "{name}, which form this round?"}
duel.call.pick: {ja: "{name}、3個から2個を選んでください。", en: "{name}, please pick two of your three dice."}
duel.call.pick_secret: {ja: "{name}が選びます。{other}の方は見ないでください。", en: "{name} picks in secret. {other}, please look away."}
duel.call.order: {ja: "{side}、同じランクの味方はどの順番に？", en: "{side}, which of these allies goes first?"}
duel.call.stance: {ja: "{name}、接近か離脱をしますか？", en: "{name}, will you approach or withdraw?"}
duel.call.refuse: {ja: "{other}が接近してきます。{name}、どうしますか？", en: "{other} approaches. {name}, do you refuse?"}
duel.call.block: {ja: "{other}が離脱します。{name}、阻止しますか？", en: "{other} withdraws. {name}, do you block?"}
duel.call.leave: {ja: "{name}、2ラウンド続けて離脱しました。撤退しますか？", en: "{name} has withdrawn twice running. Will it leave?"}
duel.call.rank: {ja: "ランク{n}！", en: "Rank {n}!"}
duel.call.attack: {ja: "{name}、攻撃をどうぞ。", en: "{name}, your attack, please."}
duel.call.attack_again: {ja: "{name}、まだ撃てますよ。", en: "{name}, you may fire again."}
duel.call.power: {ja: "威力{n}！", en: "Power {n}!"}
duel.call.offset: {ja: "{name}、相殺しますか？", en: "{name}, will you offset?"}
duel.call.roll: {ja: "{name}、10面ダイスを2個。10の位から入れてください。", en: "{name}: two ten-sided dice, please, the tens first."}
duel.call.roll_one: {ja: "{name}、10面ダイスを1個振ってください。", en: "{name}: one ten-sided die, please."}
duel.call.attacking: {ja: "{name}の命中判定です。", en: "{name} checks to hit."}
duel.call.offsetting: {ja: "{name}が撃ち返します。", en: "{name} shoots back."}
duel.call.armour: {ja: さあ、受け切れるでしょうか。, en: "Now, can it be withstood?"}
duel.call.swap: {ja: 桁を入れ替えて、威力を見ます。, en: Swap the digits for the power.}
duel.call.swapped: {ja: 桁を入れ替えた値の成功レベルです。, en: That is the swapped value's level.}
duel.call.dramatic: {ja: ゾロ目、ドラマチックです。, en: "Matching digits: dramatic."}
duel.call.vanish: {ja: 失踪！, en: Vanished!}
duel.call.vanish.why: {ja: ランクも1の位も同じでした。, en: "The same rank, and the same digit."}
duel.call.fumble: {ja: ファンブル！, en: A fumble!}
duel.call.fumble.why: {ja: 耐久度以上の値でした。, en: The value reached its durability.}
duel.call.pierce: {ja: 相殺貫通！, en: Pierced!}
duel.call.pierce.why: {ja: 撃った側がダメージを受けます。, en: The attacker takes the damage.}
duel.call.unhurt: {ja: お見事、完全に相殺しました。, en: Offset completely. Well done.}
duel.call.destroyed: {ja: レリックが1機、倒れました。, en: That relic falls.}
duel.call.hint: {ja: 古参ならこうします。よければEnterを。, en: This is what the veteran would do. Enter takes it.}
duel.call.over: {ja: "そこまで。{verdict}です。お疲れさまでした。", en: "That is the duel. {verdict}. Well played."}

duel.result.title: {ja: 決闘の結果, en: The result of the duel}
duel.result.standing: {ja: 健在, en: Standing}
replay.round_back: {ja: 前ラウンド, en: Last round}
replay.round_on: {ja: 次ラウンド, en: Next round}
