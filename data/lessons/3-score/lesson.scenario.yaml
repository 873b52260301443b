version: 1
name: {ja: "目標と得点", en: "Objectives and score"}
briefing:
  ja: "多くの戦闘は得点で決まります。旗を取り、敵の旗をじゃましましょう。"
  en: "Most battles are won on points. Hold your flag, and spoil theirs."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 2}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
