version: 1
name: {ja: "移動と攻撃", en: "Moving and attacking"}
briefing:
  ja: "ふたつのカウントと、確率の読み方。敵のリーダーを倒せば勝ちです。"
  en: "The two counts, and reading the odds. Destroy the leader, and you win."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 6}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
