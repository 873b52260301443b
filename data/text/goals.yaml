# A scenario's briefing, and its goals on the table.
briefing.title: {ja: 作戦説明, en: Briefing}
briefing.about: {ja: "{map}・全{n}ターン", en: "{map}, {n} turns", en1: "{map}, one turn"}
briefing.turns: {ja: "全{n}ターン", en: "{n} turns", en1: One turn}
briefing.no_story: {ja: 勝利条件を確かめてください。, en: Here is how the battle is won.}
briefing.wins: {ja: の勝利条件, en: How it wins}
briefing.you_win: {ja: （あなた）の勝利条件, en: How you win}
briefing.begin: {ja: 作戦開始, en: To the table}
briefing.resume: {ja: 盤にもどる, en: Back to the table}
briefing.tip: {ja: クリックかF1で作戦説明を開きます。, en: A click or F1 opens the briefing.}
speech.close: {ja: クリックで閉じる, en: Click to close}

goal.count: {ja: "{done} / {needed}", en: "{done} / {needed}"}
goal.unsure: {ja: "{done}? / {needed}", en: "{done}? / {needed}"}
goal.distance: {ja: "あと{n}マス", en: "{n} cells to go", en1: 1 cell to go}
goal.durability: {ja: "残り耐久{n}", en: "Durability {n}"}
goal.met: {ja: 達成, en: Met}
goal.time: {ja: "第{turn}ターンの終わりまで持ちこたえる。", en: "Hold out until the end of turn {turn}."}
goal.leader: {ja: リーダーを撃破された側は、その場で負けです。, en: A side that loses its leader loses at once.}
goal.no_leader: {ja: リーダーを撃破されても、戦闘は続きます。, en: The battle goes on if a leader falls.}
goal.score: {ja: "第{n}ターンを終えたら得点の高い側の勝ち、同点なら防衛側の勝ちです。", en: "After turn {n} the higher score wins, and the defender wins a tie."}
goal.no_score: {ja: 得点は勝敗に関係しません。, en: The score decides nothing.}
goal.units: {ja: "{side}の機体", en: "the {side}'s units"}
area.named: {ja: "「{name}」", en: "“{name}”"}
area.placed: {ja: "{cells}のエリア", en: "“{name}”"}
goal.part.progress: {ja: "・{part}：{progress}", en: "・{part}: {progress}"}
goal.part.not: {ja: "避けること（{part}）", en: "To be avoided ({part})"}
goal.part.turn: {ja: ターン, en: Turn}
goal.part.in_area: {ja: "{who}が{area}に入る", en: "In {area}, {who}"}
goal.part.destroyed: {ja: "{who}の撃破", en: "Destroyed, {who}"}
goal.part.sighted: {ja: "{who}の発見", en: "Sighted, {who}"}
goal.part.held: {ja: "{side}が{area}を確保したターン数", en: "Turns that the {side} has held {area}"}
goal.part.demolished: {ja: "{area}で破壊したマス", en: "Cells demolished in {area}"}
goal.part.flag: {ja: "フラグ「{flag}」", en: "The flag “{flag}”"}

score.on_points: {ja: "得点は{side}がリード", en: "{side} leads on points"}
score.on_time: {ja: "時間切れなら{side}の勝ち", en: "{side} wins if time runs out"}
result.left: {ja: 離脱, en: Left}
