score.leads: {ja: "{side}がリード", en: "{side} leads"}
score.level: {ja: "同点は{side}の勝ち", en: "{side} wins a tie"}
score.turns: {ja: "残り{n}ターン", en: "{n} turns left"}
score.last_turn: {ja: 最終ターン, en: Last turn}
score.parts: {ja: "{side} {n}点\n{parts}", en: "{side}: {n} points\n{parts}"}

rosters.open: {ja: 両部隊, en: Rosters}
rosters.help: {ja: クリックか矢印キーで機体を選びます。, en: Choose a unit with a click or the arrows.}
rosters.pin: {ja: 固定してもどる, en: Pin it and go back}
rosters.unknown: {ja: 未確認, en: Not yet seen}
rosters.destroyed: {ja: 敵の撃破, en: Enemies destroyed}
rosters.crippled: {ja: 敵の半壊, en: Enemies crippled}
rosters.objectives: {ja: 目標, en: Objectives}
rosters.head_start: {ja: 持ち点, en: Head start}
rosters.half: {ja: 半壊で, en: Crippled}
rosters.half.tip: {ja: 耐久が半分以下になると相手に入る点です。コストの半分です。, en: "What the enemy scores while it is at half durability or less: half its cost."}
rosters.cost: {ja: 撃破で, en: Cost}
rosters.cost.tip: {ja: 撃破されると相手に入る点です。コストと同じです。, en: "What the enemy scores in all if it is destroyed: its whole cost."}
rosters.given: {ja: 失点, en: Scored}
rosters.given.tip: {ja: この機体から、いま相手に入っている点です。, en: What the enemy has scored from it so far.}

sheet.pin: {ja: 固定, en: Pin}
sheet.unpin: {ja: 解除, en: Unpin}
sheet.pin.tip: {ja: ほかの機体の番になっても、このシートを出しておきます。盤の機体を指してQを押しても固定できます。, en: "Keeps this sheet here, whoever is called. Point at any unit and press Q to pin its sheet."}
sheet.worth: {ja: "撃破{cost}点・半壊{half}点", en: "Worth {cost}, crippled {half}"}
sheet.worth_given: {ja: "撃破{cost}点・失点{n}", en: "Worth {cost}, {n} scored"}
sheet.worth.tip: {ja: "耐久が{durability}以下になると{half}点、撃破されると合わせて{cost}点が相手に入ります。", en: "The enemy scores {half} once it is down to {durability} durability, and {cost} in all if it is destroyed."}
sheet.ability: {ja: "{pilot}の{ability}", en: "{pilot}'s {ability}"}
sheet.out_of_contact: {ja: 見失い中, en: Contact lost}
sheet.destroyed: {ja: 撃破, en: Destroyed}
sheet.crippled: {ja: 半壊, en: Crippled}
sheet.knocked_out: {ja: 気絶, en: Knocked out}

cards.title: {ja: 特殊能力と装備, en: Abilities and cards}
cards.pilot: {ja: パイロット, en: Pilot}
cards.out: {ja: "第{until}ターンの終わりまで気絶", en: "Knocked out until the end of turn {until}"}
cards.no_ability: {ja: 特殊能力なし, en: No special ability}
cards.tracking: {ja: "追随性{n}", en: "Tracking {n}"}
cards.lost: {ja: 失われた, en: lost}
cards.gap: {ja: ・, en: ", "}

defence.scores: {ja: "相手に{n}点が入ります。", en: "The enemy scores {n}. "}
defence.go.guard: {ja: ガードする, en: Guard}
defence.go.sacrifice: {ja: 装備を壊す, en: Sacrifice}
defence.go.take: {ja: そのまま受ける, en: Take the hit}
