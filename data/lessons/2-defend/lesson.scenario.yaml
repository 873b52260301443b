version: 1
name: {ja: "攻撃を受ける", en: "Defending"}
briefing:
  ja: "ガードする、装備を身代わりにする、そのまま受ける。その使い分け。"
  en: "When to guard, when to sacrifice a card, and when to take it."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 6}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
