# What the referee says of a scenario
told.scenario: {ja: "シナリオ：{name}", en: "Scenario: {name}"}
told.goal: {ja: "{side}の勝利条件：{goal}", en: "Goal of the {side}: {goal}"}
told.fired: {ja: "シナリオのイベント{number}が起こりました。", en: "Event {number} of the scenario fires."}
told.said: {ja: "{text}", en: "{text}"}
told.said_by: {ja: "{speaker}「{text}」", en: "{speaker}: “{text}”"}
told.said_by_voice: {ja: "「{text}」", en: "“{text}”"}
told.cell_changed: {ja: "{cell}が{terrain}に変わりました。", en: "The ground at {cell} changes: {terrain}."}
told.terrain_changed: {ja: "{cell}など{n}マスが{terrain}に変わりました。", en: "The ground changes on {n} cells, from {cell} on: {terrain}."}
told.left: {ja: "{name}が戦場を離脱。", en: "{name} leaves the field."}
told.arrived: {ja: "{name}が{cell}に到着。", en: "{name} arrives at {cell}."}
told.head_start: {ja: "このマップでは、{side}は持ち点{points}から始まります。", en: "On this map the {side} has a head start of {points} points."}
told.points_added: {ja: "{side}の得点＋{points}。", en: "The {side}'s score goes up by {points}."}
told.points_lost: {ja: "{side}の得点−{points}。", en: "The {side}'s score goes down by {points}."}
told.flag_set: {ja: "フラグ「{flag}」が立ちました。", en: "The flag “{flag}” is set."}
told.area_held: {ja: "{side}が{area}を確保しています（{n}ターン目）。", en: "The {side} holds {area}: turn {n} in a row."}
told.area_free: {ja: "{area}を確保している側はいなくなりました。", en: "Nobody holds {area} any more."}
told.ended.goal: {ja: "{winner}が勝利条件を達成して勝ちました：{goal}", en: "The {winner} wins by its goal: {goal}"}
told.ended.time: {ja: "最終ターンが終わりました。時間切れで{winner}の勝ちです。", en: "The last turn is over. Time has run out, and the {winner} wins."}
result.goal: {ja: "第{turn}ターン、勝利条件を達成：{goal}", en: "Goal met on turn {turn}: {goal}"}
result.time: {ja: "第{turn}ターンを終え、{loser}は時間切れになりました。", en: "The {loser} ran out of time after turn {turn}."}
refusal.placed_at_start: {ja: この機体の開始位置はシナリオで決まっています。, en: The scenario fixes where this unit starts.}
refusal.obstacle_goal: {ja: 勝利条件のエリアには置けません。, en: Not in a goal's area.}
