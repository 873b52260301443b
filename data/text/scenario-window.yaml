# Choosing a scenario, and previewing one that is being made.
title.scenarios: {ja: シナリオ, en: Scenarios}
title.scenarios.tip: {ja: 護衛、襲撃、籠城。勝利条件のちがう戦闘を遊んだり、自分でつくったりできます。, en: "Escorts, raids and sieges: play a battle with goals of its own, or make one."}
net.host.scenario: {ja: シナリオ, en: A scenario}
scenarios.note: {ja: シナリオを選び、それぞれの側を誰が受け持つかを決めます。, en: "Choose one, and who plays each side."}
scenarios.swap: {ja: 攻守を替える, en: Swap sides}
scenarios.new: {ja: 新しいシナリオ, en: New scenario}
scenarios.new.tip: {ja: そのまま遊べるひな形と、Tiledで開くマップをつくります。, en: "Starts a working one, with a commented file and a map to open in Tiled."}
scenarios.name: {ja: 新しいシナリオの名前, en: A name for the new scenario}
scenarios.first_name: {ja: "シナリオ{n}", en: "Scenario {n}"}
scenarios.preview: {ja: プレビュー, en: Preview}
scenarios.preview.tip: {ja: つくる人のための画面です。増援など、対戦では秘密のものも見えます。, en: "For its maker. It shows what play keeps secret, such as arrivals."}
scenarios.overruled: {ja: このシナリオでは選べません。, en: This scenario does not allow it.}
scenarios.given: {ja: "{name}（シナリオの部隊）", en: "{name} (the scenario's)"}

plan.start: {ja: "開始位置：{unit}", en: "Start: {unit}"}
plan.arrive: {ja: "イベント{n}：増援", en: "Event {n}: arrival"}
plan.leave: {ja: "イベント{n}：離脱", en: "Event {n}: exit"}
plan.terrain: {ja: "イベント{n}：地形変化", en: "Event {n}: terrain"}
preview.scenario.watching: {ja: この画面を開いたまま編集できます。シナリオ、マップ、部隊のどれかを保存するたびに読み直します。, en: "Leave this open while you edit. It reloads whenever the scenario, its map or a squad is saved."}
preview.scenario.reloaded: {ja: シナリオを読み直しました。, en: The scenario has been reloaded.}
preview.scenario.trial_help: {ja: "AIどうしが{n}戦し、どの勝利条件で何回決着したか、一度も起こらなかったイベントはどれかを示します。", en: "The AI plays itself {n} times, and shows how often each goal ended the battle and which events never fired."}
