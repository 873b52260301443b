version: 1
name: {ja: くず鉄の原, en: The Scrap Field}
map: ../maps/scrap-field.tmx
briefing:
  ja: 廃船のあいだから、青銅の歯車が顔を出している。くず鉄拾いも同じものを狙っている。先に3ターン続けて発掘場所を確保したほうが、歯車を掘り出せる。敵が1機でも踏み込めば、数え直しだ。
  en: A bronze cog is sticking out of the salt between the hulks, and the scrap pickers have seen it too. Whoever holds the dig for three turns running gets it out. One enemy inside, and the count starts again.
defender:
  squad: ../squads/scrappers.yaml
  player: veteran
goals:
  dug-out:
    winner: challenger
    text:
      ja: 発掘場所を3ターン続けて確保する。
      en: Hold the dig for three turns running.
    when: {held: {area: dig, side: challenger, turns: 3}}
  snatched:
    winner: defender
    text:
      ja: 発掘場所を3ターン続けて確保する。
      en: Hold the dig for three turns running.
    when: {held: {area: dig, side: defender, turns: 3}}
events:
  - when: {turn: 1}
    say:
      face: mina
      to: challenger
      text:
        ja: ニコの足なら一番乗りできる。でも、ひとりで行かせると囲まれるよ。
        en: Niko is quick enough to get there first. Quick enough to be surrounded, too.
  - when: {sighted: {side: defender}}
    say:
      face: pip
      text:
        ja: 早い者勝ちだよ！ あっ、その盾もあとでちょうだい！
        en: Finders keepers! Ooh, and I want that shield afterwards!
  - when: {turn: 2}
    say:
      ja: 北の廃船の中から、湯の沸くような音がします。
      en: Something inside the northern hulk is coming to the boil.
  - when: {turn: 3}
    say:
      face: pip
      text:
        ja: じゃーん、ヤカン号！ 近寄ると火を噴くよ。たまに、近寄らなくても噴くけど！
        en: Meet the Kettle! She spits fire if you get close. Sometimes if you don't!
    arrive: {side: defender, squad: scrappers-surprise.yaml, area: hold}
  - when: {destroyed: {side: defender, unit: Kettle}}
    say:
      face: pip
      text:
        ja: ヤカン号ーっ！ 三か月かかったのに！
        en: My Kettle! That took me three months!
  - when: {destroyed: {side: challenger, count: 1}}
    say:
      face: ume
      to: challenger
      text:
        ja: 機体は直せる。でも、人は戻らないよ。無理はしないこと。
        en: I can mend a frame. I can't mend a pilot, so no heroics.
  - when: {turn: 4}
    say:
      ja: 塩の地面が抜けました。発掘場所の南側が流砂になります。
      en: The salt crust gives way. There is quicksand south of the dig.
    terrain: {area: slide, to: quicksand}
