version: 1
name: {ja: 竜骨の関, en: Keelbone Gate}
map: ../maps/toll-gate.tmx
briefing:
  ja: 谷は門で閉ざされ、その奥で大砲が街道をにらんでいる。3機を同時に谷の東端まで通せ。南の涸れ川は広いが流砂がある。北の細道には巻き上げ機があり、触れれば門が開く。
  en: A gate shuts the canyon, and a cannon watches the road behind it. Have three units at the far end at once. The wash to the south is wide, but has quicksand. The path to the north passes the winch, and a touch on that opens the gate.
defender:
  squad: ../squads/toll-keepers.yaml
  start: {Collector: gun pit}
  player: veteran
goals:
  through:
    winner: challenger
    text:
      ja: 3機を谷の東端までたどり着かせる。
      en: Get three units to the far end of the canyon.
    when: {in_area: {area: far side, side: challenger, count: 3}}
at_the_end: defender
events:
  - when: {turn: 1}
    say:
      face: oren
      to: challenger
      text:
        ja: あの大砲は距離2まで寄れば撃てない。巻き上げ機は、北の細道に落ちてる歯車のところだ。
        en: That cannon cannot fire within two cells. The winch is by the cog on the northern path.
  - when: {sighted: {side: challenger}}
    say:
      face: boz
      text:
        ja: はい、いらっしゃい。砲弾は1発ごとに別料金だ。
        en: Welcome, welcome. Shells are charged separately.
  - when: {in_area: {area: winch, side: challenger}}
    say:
      face: boz
      text:
        ja: こら、勝手に開けるな！ 開門料を取るぞ！
        en: Hands off my winch! There is a fee for opening that!
    terrain: {area: gate, to: road}
  - when: {turn: 4}
    say:
      face: boz
      text:
        ja: 昼寝番、起きろ！ ただ乗りだ！
        en: Wake up in there! We have fare dodgers!
    arrive: {side: defender, squad: toll-keepers-relief.yaml, area: barracks}
  - when: {destroyed: {side: defender, unit: Collector}}
    say:
      face: boz
      text:
        ja: ああっ、まだ月賦が残ってるのに！
        en: No! I am still paying for that!
  - when: {turn: 6}
    say:
      ja: 日没で谷が閉まります。あと2ターンです。
      en: The canyon closes at sundown, in two turns.
