version: 1
name: {ja: 灯籠の宿場, en: Lantern Halt}
map: ../maps/caravanserai.tmx
briefing:
  ja: 宿場の広場で眠っていたところを囲まれた。夜駆け組はまず西から、続いて別の門からも来る。狙いはリーダーだ。リーダーを守り、3機を失うことなく、第6ターンの終わりの夜明けを迎えろ。
  en: You were asleep in the square, and now you are surrounded. The Night Riders come from the west first, then by other gates, and they want your leader. See the dawn, at the end of turn 6, with your leader standing and fewer than three units lost.
challenger:
  squad: ../squads/night-riders.yaml
  player: veteran
goals:
  overrun:
    winner: challenger
    text:
      ja: 広場の部隊を3機撃破する。
      en: Destroy three of the sleepers.
    when: {destroyed: {side: defender, count: 3}}
at_the_end: defender
events:
  - when: {turn: 1}
    say:
      face: haru
      text:
        ja: こんばんは。起こしちまって悪いな。
        en: Good evening. Sorry to wake you.
  - when: {turn: 2}
    say:
      ja: 北門の灯籠が消えました。
      en: The lanterns go out at the north gate.
    arrive: {side: challenger, squad: night-riders-north.yaml, area: north gate}
  - when: {turn: 2}
    say:
      face: niko
      to: defender
      text:
        ja: 東からもエンジンの音！ 次のターンには来るよ！
        en: Engines to the east as well! They will be here next turn!
  - when: {turn: 3}
    say:
      face: haru
      text:
        ja: 背中がお留守だぜ。
        en: You left your back door open.
    arrive: {side: challenger, squad: night-riders-east.yaml, area: east gate}
  - when: {turn: 6}
    say:
      face: haru
      text:
        ja: ちっ、空が白んできやがった。これが最後の一突きだ！
        en: The sky is turning, curse it. One last thrust!
