version: 1
name: {ja: "配置とスキャン", en: "Deploying and scanning"}
briefing:
  ja: "斥候が見つけ、砲が撃つ。岩陰の敵を、見えないまま倒します。"
  en: "The scout finds, and the gun fires: beat an enemy that you never see."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 6}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
