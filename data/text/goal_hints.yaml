# A hint's reason, where it is a scenario's goal. {text} is the goal's own.
advice.goal.ours: {ja: "勝利条件：{text}", en: "Your goal: {text}"}
advice.goal.theirs: {ja: "敵の勝利条件：{text}", en: "Their goal: {text}"}
advice.goal.deploy: {ja: "{unit}はここに。{goal}", en: "Deploy {unit} here. {goal}"}

# Moving
advice.goal.reach: {ja: "目的地へ向かいます。{goal}", en: "it makes for the area. {goal}"}
advice.goal.hold: {ja: "エリアを押さえに行きます。{goal}", en: "it goes to hold the area. {goal}"}
advice.goal.there: {ja: "エリアの中に立てます。{goal}", en: "it stands in the area. {goal}"}
advice.goal.block: {ja: "敵の行き先をふさぎます。{goal}", en: "it goes to block the area. {goal}"}
advice.goal.guard: {ja: "敵の狙いを阻みます。{goal}", en: "it guards what they are after. {goal}"}
advice.goal.demolish: {ja: "破壊できる位置へ向かいます。{goal}", en: "it closes in to demolish. {goal}"}
advice.goal.in_range: {ja: "ここから破壊を狙えます。{goal}", en: "it can demolish from here. {goal}"}
advice.goal.escort: {ja: "味方を援護します。{goal}", en: "it covers the others. {goal}"}
advice.goal.hunt: {ja: "標的を追います。{goal}", en: "it closes on its target. {goal}"}
advice.goal.seek: {ja: "標的を探します。{goal}", en: "it looks for its target. {goal}"}
advice.goal.hide: {ja: "敵から距離を取ります。{goal}", en: "it keeps away from the enemy. {goal}"}
advice.goal.unseen: {ja: "見つかりにくい場所です。{goal}", en: "it is less likely to be seen. {goal}"}

# Acting
advice.goal.target: {ja: "{goal}", en: "{goal}"}
advice.goal.threat: {ja: "勝敗に関わる機体です。{goal}", en: "It matters to a goal. {goal}"}
advice.goal.fire: {ja: "{unit}の{card}でここを破壊。{goal}", en: "Demolish this with the {card} of {unit}. {goal}"}
advice.goal.scan: {ja: "{unit}でこの機影を索敵。目当ての機体かもしれません。{goal}", en: "Scan this blip with {unit}: it may be the one. {goal}"}
advice.goal.silent: {ja: "撃てば見つかってしまいます。{goal}", en: "to fire would give it away. {goal}"}
