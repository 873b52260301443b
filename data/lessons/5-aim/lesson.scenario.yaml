version: 1
name: {ja: "部位狙い", en: "Aiming"}
briefing:
  ja: "盾も身代わりも届かない部位を狙って、守りの固い敵を崩します。"
  en: "Strike where no shield or card can help, and crack a hard target."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 6}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
