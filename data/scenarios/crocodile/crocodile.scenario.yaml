version: 1
name: {ja: 墓場のヌシ, en: The Sand Crocodile}
map: crocodile.tmx
briefing:
  ja: 船の墓場に、一隻だけまだ動く船がいる。隊商を次々に沈めてきた4×4の陸上艦、スナワニ号だ。乗員は4人、1ターンに4回撃ってくる。開けた場所で撃ち合っては勝ち目がない。廃船の陰を伝って近づき、主砲が使えない懐に飛び込め。
  en: One ship in the graveyard still moves. The Sand Crocodile, a 4×4 landship, has sunk one caravan after another, and her crew of four can fire four times a turn. You cannot outshoot her in the open. Work your way from hulk to hulk, and get in too close for her big guns.
challenger:
  squad: hunters.yaml
defender:
  squad: crew.yaml
  start: {Crocodile: lair}
  player: veteran
goals:
  sunk:
    winner: challenger
    text: {ja: スナワニ号を撃破する。, en: Destroy the Crocodile.}
    when: {destroyed: {side: defender, unit: Crocodile}}
  devoured:
    winner: defender
    text: {ja: ワニ狩り隊を4機撃破する。, en: Destroy four of the hunters.}
    when: {destroyed: {side: challenger, count: 4}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: あの艦砲は、距離2まで寄れば撃てないよ。そこまでが勝負だね。, en: Those naval guns can't hit anything within two cells. The trick is getting there.}
      face: ume
      to: challenger
  - when: {sighted: {side: defender, unit: Crocodile}}
    say:
      text: {ja: 墓場へようこそ。あなたたちの場所も、ちゃんと空けてある。, en: Welcome to the graveyard. We've kept a plot for you.}
      face: noor
  - when: {destroyed: {side: challenger, count: 2}}
    say:
      text: {ja: ひるまないで！ 当て続ければ、向こうは武器を捨てて耐えるしかなくなる！, en: "Don't let up! Keep hitting her, and she'll have to give up her guns to stay afloat!"}
      face: mina
      to: challenger
  - when: {turn: 7}
    say: {ja: 砂嵐が近づいています。あと2ターンで、スナワニ号は嵐の中へ消えます。, en: A sandstorm is coming. In two turns the Crocodile will vanish into it.}
