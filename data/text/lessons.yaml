lesson.dash.title: {ja: 移動カウントと直進, en: "The movement count, and the dash"}
lesson.dash:
  ja: ようこそ。私が1から10まで数えますので、パイロットの判断力と同じ数で動いてください。フェネックは3です。「？」は機影、センサーだけがとらえた敵です。直進なら遠くまで行けますが、そのターンは行動できません。
  en: Welcome. I count from 1 to 10, and each unit moves on its pilot's judgement. Fennec's is 3. Each “?” is a blip, an enemy that only your sensors have found. A dash goes far in a straight line, but gives up this turn's action.
lesson.dash.do: {ja: 赤枠のマスを2回クリックして、直進しましょう。, en: Click the cell in the red brackets twice to dash there.}
lesson.manoeuvre.title: {ja: 機動, en: The manoeuvre}
lesson.manoeuvre:
  ja: カウント5で機影が動き、フェネックの視界に入って正体がわかりました。カラカルは判断力7なので、敵の動きを見てから動けます。緑のマスへの機動なら、あとで攻撃もできます。
  en: On count 5 a blip walked into Fennec's sight, and is identified. Caracal's judgement is 7, so it moves after seeing that. A manoeuvre, to any green cell, still lets it attack afterwards.
lesson.manoeuvre.do: {ja: 赤枠のマスを2回クリックして、機動しましょう。, en: Click the cell in the red brackets twice to manoeuvre there.}
lesson.attack.title: {ja: 行動カウントと攻撃, en: "The action count, and the attack"}
lesson.attack:
  ja: 今度は10から1へ数えます。あとで動いた者が先に撃つのです。右の式をご覧ください。命中精度10＋操舵4−距離4で攻撃力10。これに2D6を足して回避12を超えれば命中し、差が大きいほどダメージも増えます。
  en: Now I count from 10 down to 1, so whoever moved last shoots first. See the sum on the right. Accuracy 10 + skill 4 − distance 4 is an attack of 10. Add 2D6 and beat evasion 12 to hit; the wider the margin, the more damage.
lesson.attack.do: {ja: スカラベを2回クリックして、攻撃しましょう。, en: Click Scarab twice to attack.}
lesson.guard.title: {ja: ガード, en: The guard}
lesson.guard:
  ja: 撃ち返されました。当たった部位かそのまわりに盾があれば、ダメージを減らせます。盾は壊れませんが、使えるのは1ターンに1回です。
  en: Scarab has fired back. A shield at the struck location, or next to it, takes its guard off the damage. That does it no harm, but it guards only once a turn.
lesson.guard.do: {ja: 「丸盾でガード」を選んで、決定しましょう。, en: "Choose “Guard: Shield”, and confirm."}
lesson.stay.title: {ja: 次のターン, en: The next turn}
lesson.stay:
  ja: ターンごとに、ふたつのカウントを繰り返します。フェネックはさっき直進したので、行動の番がありませんでした。今度は行動できるよう、動かずにおきましょう。カラカルは私が待機させておきます。
  en: Every turn is the two counts again. Fennec dashed last turn, so it was not called to act. Keep it where it is this time, and it will be. I shall keep Caracal in place for you.
lesson.stay.do: {ja: 「待機」（Space）を押しましょう。, en: Press “Stay” (Space).}
lesson.odds.title: {ja: 確率を読む, en: Reading the odds}
lesson.odds:
  ja: 右のタイルは、36通りの出目とそのダメージです。命中率は97％、外れるのは1のゾロ目だけ。わからない数字は、ポインターを重ねると説明が出ます。
  en: The tiles on the right are the 36 ways that two dice can fall, each with its damage. The chance is 97%, and only double ones miss. Point at any number, and I shall explain it.
lesson.odds.do: {ja: もう一度、スカラベを攻撃しましょう。, en: Attack Scarab again.}
lesson.sacrifice.title: {ja: 装備を身代わりにする, en: The sacrifice}
lesson.sacrifice:
  ja: ダイスとはそういうものです。今度は右脚に当たり、盾が届きません。そのまま受けるとミナが気絶します。近くの装備を1枚壊せば、機体は無傷で済みます。
  en: Such are dice. This hit is on the right leg, out of the shield's reach, and it would knock Mina out. Destroy one card nearby instead, and the unit takes nothing.
lesson.sacrifice.do: {ja: ナイフのカードを選んで、決定しましょう。, en: "Choose the Knife card, and confirm."}
lesson.scan.title: {ja: 機影をスキャンする, en: Scanning a blip}
lesson.scan:
  ja: 機影は、正体がわかるまで攻撃できません。センサーが届いていれば、行動を使ってスキャンできます。このターンの終わりまで、シートがすべて見えます。
  en: A blip cannot be attacked until it is identified. If a unit's sensor reaches it, that unit can spend its action on a scan, and you see the whole sheet to the end of the turn.
lesson.scan.do: {ja: 機影を2回クリックして、スキャンしましょう。, en: Click the blip twice to scan it.}
lesson.leader.title: {ja: リーダーを倒す, en: The leader}
lesson.leader:
  ja: 機影はヒトコブでした。星の印があるスカラベが敵のリーダーです。リーダーを撃破すれば、その場で勝ちになります。残りの耐久は6。赤いタイルの出目なら届きます。
  en: The blip was a Camel. Scarab, with the star, is the enemy's leader, and destroying a leader wins at once. It has 6 durability left, so any of the red tiles will do.
lesson.leader.do: {ja: スカラベを攻撃して、決着をつけましょう。, en: Attack Scarab to finish it.}
lesson.end.title: {ja: お見事です, en: Well done}
lesson.end:
  ja: これで遊べます。本番では7機ずつで戦い、旗の立った目標に立つと毎ターン得点が入ります。リーダーが倒れなければ、最後は得点で決まります。迷ったら「ヒント」（H）をどうぞ。
  en: You are ready. A full battle has seven units a side, and flagged objectives that score every turn; if no leader falls, the score decides. When in doubt, ask me for a hint (H).
lesson.end.do: {ja: 「結果を見る」で終わります。, en: Press “See the result” to finish.}
lesson.not_that: {ja: それもひとつの手ですが、いまは案内のとおりにお願いします。, en: "A fair idea, but please follow the lesson for now."}
lesson.leave.title: {ja: はじめての戦闘をやめる, en: Leave the guided battle}
lesson.leave.words: {ja: タイトル画面から、いつでも最初からやり直せます。, en: You can start it again from the title screen at any time.}
lesson.leave: {ja: やめる, en: Leave}
