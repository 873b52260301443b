version: 1
name: {ja: 最後の泉, en: The Last Spring}
map: last-spring.tmx
briefing:
  ja: 砂嵐団が泉を奪いに来る。砦の守備隊はわずか4機。救援の陸上艦が東の街道に着くのは第6ターンだ。障害物で守りを固め、第8ターンの終わりまで中庭を守り抜け。中庭を2ターン続けて奪われたら負けだ。1機でも踏みとどまっていれば、奪われはしない。
  en: The Sandstorm Gang is coming for the spring, and the fort has only four machines. A landship will reach the east road on turn 6. Dig in, and keep the courtyard until the end of turn 8. You lose if the gang holds it for two turns running, which it cannot while one of you stands there.
challenger:
  squad: horde.yaml
  player: veteran
defender:
  squad: garrison.yaml
  player: human
goals:
  taken:
    winner: challenger
    text: {ja: 砦の中庭を2ターン続けて確保する。, en: Hold the fort's courtyard for two turns running.}
    when: {held: {area: courtyard, side: challenger, turns: 2}}
  routed:
    winner: defender
    text: {ja: 砂嵐団を5機撃破する。, en: Destroy five of the gang.}
    when: {destroyed: {side: challenger, count: 5}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: 泉を明け渡しな。そうすりゃ、水筒一本ぶんは持たせてやるよ。, en: "Hand over the spring, and I'll let you leave with a full canteen."}
      face: zahra
  - when: {turn: 1}
    say:
      text: {ja: 断る。いいか、中庭だけは空けるなよ。, en: "No. Listen, all of you: never leave the courtyard empty."}
      face: gantz
  - when: {turn: 3}
    say: {ja: 北の岩場に砂煙。砂嵐団の後詰めです。, en: Dust among the northern rocks. The gang has a second wave.}
    arrive: {side: challenger, squad: second-wave.yaml, area: north pass}
  - when: {turn: 5}
    say:
      text: {ja: こちら救援隊、砦が見えた。あと1ターンだけ持ちこたえて！, en: Relief here. We can see the fort. Hold on for one more turn!}
      face: marta
      to: defender
  - when: {turn: 6}
    say:
      text: {ja: 待たせたね。全砲門、撃ち方はじめ！, en: "Sorry to keep you. All guns, open fire!"}
      face: marta
    arrive: {side: defender, squad: relief.yaml, area: east road}
