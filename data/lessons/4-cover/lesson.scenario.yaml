version: 1
name: {ja: "遮蔽と視線と回避", en: "Cover, sight and evading"}
briefing:
  ja: "岩に隠れ、廃墟に入り、身をかわす。撃たれない場所の選び方。"
  en: "Rocks, ruins and ducking: how not to be hit."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 2}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
