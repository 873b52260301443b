version: 1
name: {ja: "卒業試合", en: "A free fight"}
briefing:
  ja: "3機対3機。台本なし、出目も運しだい。すべて自分で決めます。"
  en: "Three a side, with no script and honest dice. Every choice is yours."
map: ../../../assets/starter/tutorial.tmx
rules: {turns: 6}
challenger: {squad: challenger.yaml}
defender: {squad: defender.yaml, player: rookie}
