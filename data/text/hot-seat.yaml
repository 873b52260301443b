# Two people at one screen.
turn.name: {ja: "{name}さん", en: "{name}"}
turn.of: {ja: "{side}の番", en: "{side} decides"}
turn.tip: {ja: 相手が最後に使ったキーやクリックは、続けて押しても効きません。ほかのキーか場所を先に押すと、また使えます。, en: "The other player's last key or click does nothing if it is repeated, until some other key or place has been used."}
turn.first: {ja: "先に {key}", en: "{key} first"}
turn.repeated: {ja: "{side}の番です。{key} を押すか、名札をクリックしてから、どうぞ。", en: "{side} decides now. Press {key} or click the name plate first."}
seat.private: {ja: ひとりで見る, en: In private}
seat.private.tip: {ja: 相手に目を離してもらい、自分の画面でこの判断をします。, en: "Take this decision in your own view, while the other player looks away."}
seat.peek: {ja: 手元, en: Peek}
seat.peek.tip: {ja: いつでも、どちらの側でも、自分の機体とシートをひとりで見られます。, en: "Either player may look at their own units and sheets, alone, at any time."}
seat.hide: {ja: 画面を隠す, en: Hide my view}
seat.hide.tip: {ja: すぐに、ふたりで見る盤へ戻します。, en: Goes back to the public table at once.}
seat.alone: {ja: "{side}だけの画面", en: "{side} only"}
hand_over.title: {ja: "次は{side}です", en: "{side} is next"}
hand_over.note: {ja: "{other}は、画面を見ないでください。", en: "{other}, please look away."}
hand_over.open: {ja: "{side}の画面を開く", en: "Open: {side}"}
hand_over.peek: {ja: どちらの手元を見ますか？, en: "Who wants to look?"}
hand_over.peek_note: {ja: もうひとりは、画面を見ないでください。, en: "The other player, please look away."}
hand_over.cancel: {ja: やめる, en: Never mind}
hand_over.look: {ja: おふたりとも、盤をご覧ください, en: "Both players, watch the table"}
call.hand_over: {ja: "次は{side}です。席を替わってください。", en: "{side} is next. Please change seats."}
call.look: {ja: おふたりとも、盤をご覧ください。, en: "Both players, please watch the table."}
call.peeking: {ja: "機体を指すとシートが出ます。済んだら {key} で隠してください。", en: "Point at a unit for its sheet. {key} hides your view."}
call.face_down: {ja: "伏せ駒で攻撃やスキャンをするには、{key} を押してください。", en: "To attack or scan with a face-down unit, press {key}."}
call.ahead: {ja: "未発見の{name}（カウント{n}）の移動も、いま決めておけます。", en: "{name} is hidden, and moves on {n}. You may give its move now."}
call.lapsed: {ja: "{name}の移動は、決め直しになりました。", en: "{name}'s move no longer stands. Please give another."}
do.later: {ja: あとで決める, en: Decide later}
do.later.tip: {ja: 残りの未発見の機体は、それぞれのカウントで席を替わって動かします。, en: "Each hidden unit that has no move yet is asked on its count, with a change of seat."}
panel.face_down: {ja: 伏せ駒, en: Face-down unit}
panel.face_down.move: {ja: "緑のマスへは機動、矢印の先へは直進できます。シートは伏せたままなので、射線や命中率は出ません。見て決めるなら {key} を押してください。", en: "Manoeuvre to a green cell, or dash along an arrow. Its sheet stays face down, so no odds are shown here. To see them, press {key} and move it in private."}
panel.face_down.act: {ja: "回避とパスは、伏せたままできます。攻撃やスキャンをするとき、できるか確かめたいときは、{key} を押してひとりで見てください。", en: "It can evade or pass without turning over. To attack or scan, or to see whether it could, press {key} and decide in private."}
panel.recap: {ja: おさらい, en: Recap}
panel.recap_note: {ja: 共通の盤には出なかったこと, en: What the public table did not show}
