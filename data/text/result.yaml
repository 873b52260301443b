# The course of a battle, and playing again.
result.by_turn: {ja: 得点の推移, en: The score by turn}
result.by_turn.note: {ja: 金色は勝負どころのあったターン, en: Gold marks a turn with a turning point}
result.by_turn.tip: {ja: "第{turn}ターン：挑戦側{challenger}、防衛側{defender}", en: "Turn {turn}: challenger {challenger}, defender {defender}"}
result.turning: {ja: 勝負どころ, en: Turning points}
result.turning.note: {ja: 選ぶと、その場面をリプレイします, en: Choose one to watch it again}
result.turning.none: {ja: 戦況が動く前に終わりました。, en: It was over before anything turned it.}
result.turning.turn: {ja: "第{turn}ターン", en: "Turn {turn}"}
result.turning.lead: {ja: リード, en: Goes ahead}
result.turning.leader: {ja: "{attacker}がリーダーの{target}を撃破", en: "{attacker} destroys the leader, {target}"}
result.turning.destroyed: {ja: "{attacker}が{target}を撃破", en: "{attacker} destroys {target}"}
result.turning.crippled: {ja: "{attacker}の攻撃で{target}が半壊", en: "{attacker} cripples {target}"}
result.turning.damaged: {ja: "{attacker}の攻撃で{target}が損傷", en: "{attacker} hurts {target}"}
result.turning.objectives: {ja: "{side}が目標で優位に", en: "{side} gains on the objectives"}
result.rematch: {ja: 再戦, en: Rematch}
result.rematch.tip: {ja: 同じ顔ぶれ、同じ条件でもう一度。ダイスの目は変わります。, en: "The same players and set-up, with new dice."}
result.swap: {ja: 攻守を替えて再戦, en: Swap sides}
result.swap.tip: {ja: 部隊はそのままで、挑戦側と防衛側を入れ替えます。, en: "A rematch in which each player takes their squad to the other side."}
