# Commands
cli.table.scenario: {ja: "シナリオの名前かファイル", en: "a scenario's name or file"}
cli.new-scenario: {ja: "シナリオとそのマップを新しく作る", en: "start a scenario, with a map to open in Tiled"}
cli.new-scenario.name: {ja: "シナリオの名前（フォルダーの名前にもなる）", en: "the name of the scenario, and of its folder"}
new_scenario.done: {ja: "シナリオを作りました: {file}", en: "Made the scenario: {file}"}
new_scenario.try: {ja: "遊ぶには: gearfront play --scenario \"{name}\"", en: "To play it: gearfront play --scenario \"{name}\""}
scenario.has_own: {ja: "これはシナリオで決まっているので、{option}は使えません。", en: "The scenario settles this, so {option} cannot be used."}
scenario.no_duel: {ja: "シナリオは決闘では使えません。", en: "A duel has no scenario."}
simulate.ended_by.time: {ja: "時間切れ", en: "Time ran out"}
simulate.ended_by.goal: {ja: "{side}：{goal}（{id}）", en: "{side}: {goal} ({id})"}
simulate.never_fired: {ja: "一度も起こらなかったイベント：{numbers}", en: "Events that never fired: {numbers}"}
simulate.all_fired: {ja: "どのイベントも、一度は起こりました。", en: "Every event fired at least once."}

# Mistakes
scenario.unknown: {ja: "「{name}」というシナリオはありません。{hint}", en: "There is no scenario called “{name}”. {hint}"}
scenario.none_yet: {ja: "gearfront new-scenario で作れます。", en: "Start one with gearfront new-scenario."}
scenario.no_file: {ja: "「{file}」が見つかりません。このファイルから見た場所を書いてください。", en: "“{file}” cannot be found. Give its path from this file."}
scenario.none_named: {ja: "名前の付いたものが一つもありません。", en: "None has been named."}
scenario.unknown_area: {ja: "マップに「{name}」という名前のオブジェクトはありません。{hint}", en: "No object of the map is called “{name}”. {hint}"}
scenario.unknown_unit: {ja: "この陣営に「{name}」という名前の機体はいません。{hint}", en: "No unit of this side is called “{name}”. {hint}"}
scenario.unknown_flag: {ja: "フラグ「{name}」を立てるイベントがありません。{hint}", en: "No event sets a flag called “{name}”. {hint}"}
scenario.unknown_face: {ja: "「{name}」というパイロットも絵もありません。{hint}", en: "There is no pilot or picture called “{name}”. {hint}"}
scenario.unknown_terrain: {ja: "「{name}」という地形はありません。{hint}", en: "There is no terrain called “{name}”. {hint}"}
scenario.empty_area: {ja: "「{name}」は、盤上のどのマスの中心も覆っていません。", en: "“{name}” covers the centre of no cell of the board."}
scenario.no_condition: {ja: "条件が書かれていません。", en: "There is no condition here."}
scenario.no_effect: {ja: "このイベントは何もしません。{effects} のどれかを書いてください。", en: "This event does nothing. Give it one of: {effects}."}
scenario.reserved: {ja: "{names} は、ほかの終わり方の名前です。別のIDにしてください。", en: "These name the other endings: {names}. Give the goal another id."}
scenario.too_many_units: {ja: "一つの陣営の機体は、増援を含めて{limit}機までです。", en: "A side may have {limit} units at most, with its arrivals."}
scenario.needs_unit: {ja: "{side}の部隊には、「{name}」という名前の機体が必要です。", en: "The {side}'s squad must have a unit called “{name}”."}

# Warnings
scenario.unreachable: {ja: "勝利条件「{goal}」は達成できません。{why}", en: "The goal “{goal}” cannot be reached. {why}"}
scenario.never_fires: {ja: "このイベントは起こりません。{why}", en: "This event can never fire. {why}"}
scenario.too_late: {ja: "{turn}ターン必要ですが、戦闘は第{last}ターンまでに終わります。", en: "It needs {turn} turns, and the battle is over by turn {last}."}
scenario.too_few: {ja: "当てはまる機体が足りません（{n}機）。", en: "Too few such units ever come: {n}."}
scenario.no_way: {ja: "必要な機体が「{area}」まで行ける道がありません。", en: "The units that it needs have no way to “{area}”."}
scenario.never_set: {ja: "フラグ「{flag}」を立てるイベントが起こりません。", en: "No event that can fire sets the flag “{flag}”."}
scenario.first_turn: {ja: "判定のときには、第1ターンはもう始まっています。", en: "Turn 1 has always begun when the referee looks."}
scenario.same_turn: {ja: "同じターンに、先に書かれた勝利条件が成立します。", en: "An earlier goal is met on the same turn."}
scenario.too_strong: {ja: "「{area}」を壊せる機体がいません（必要な破壊力は{n}）。", en: "No unit has the demolition {n} that “{area}” takes."}
scenario.nothing_to_demolish: {ja: "「{area}」には壊せる地形がないので、この条件は最初から成立しています。", en: "“{area}” has no terrain that can be demolished, so this is true from the start."}
