# A hint's reason, where it is a scenario's goal. {goal} is the goal's own text.
advice.goal.reach: {ja: "指定の場所へ向かいます（勝利条件：{goal}）", en: "it makes for the area. Goal: {goal}"}
advice.goal.hold: {ja: "指定の場所を押さえます（勝利条件：{goal}）", en: "it makes for the area to hold. Goal: {goal}"}
advice.goal.block: {ja: "敵の行き先をふさぎます（勝利条件：{goal}）", en: "it stands in the enemy's way. Goal: {goal}"}
advice.goal.guard: {ja: "敵の狙いを阻みます（勝利条件：{goal}）", en: "it guards what the enemy is after. Goal: {goal}"}
advice.goal.demolish: {ja: "爆破できる位置へ向かいます（勝利条件：{goal}）", en: "it gets in range to demolish. Goal: {goal}"}
advice.goal.escort: {ja: "味方を援護します（勝利条件：{goal}）", en: "it covers the others. Goal: {goal}"}
advice.goal.hunt: {ja: "標的を追います（勝利条件：{goal}）", en: "it closes on the quarry. Goal: {goal}"}
advice.goal.seek: {ja: "標的を探します（勝利条件：{goal}）", en: "it looks for the quarry. Goal: {goal}"}
advice.goal.hide: {ja: "敵から離れます（勝利条件：{goal}）", en: "it keeps away from the enemy. Goal: {goal}"}
