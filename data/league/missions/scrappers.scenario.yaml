version: 1
name: {ja: くず鉄の原, en: The Scrap Field}
map: ../maps/scrap-field.tmx
briefing:
  ja: 廃船のあいだから、青銅の歯車が顔を出している。くず鉄拾いも同じものを狙っている。発掘場所を2ターン続けて確保すれば、歯車を掘り出せる。道具の悪い向こうは3ターンかかる。相手が1機でも踏み込めば、数え直しだ。決着がつかなければ、得点で決まる。
  en: A bronze cog is sticking out of the salt between the hulks, and the scrap pickers have seen it too. Hold the dig for two turns running to get it out. With their tools, they need three. One enemy inside, and the count starts again. If nobody manages it, points decide.
defender:
  squad: ../squads/scrappers.yaml
  player: veteran
goals:
  dug-out:
    winner: challenger
    text:
      ja: 発掘場所を2ターン続けて確保する。
      en: Hold the dig for two turns running.
    when: {held: {area: dig, side: challenger, turns: 2}}
  snatched:
    winner: defender
    text:
      ja: 発掘場所を3ターン続けて確保する。
      en: Hold the dig for three turns running.
    when: {held: {area: dig, side: defender, turns: 3}}
events:
  - when: {turn: 1}
    say:
      face: pip
      text:
        ja: そこのくず鉄の山、うちの仲間なんだ。みんな、起きてー！
        en: See those heaps of scrap? That is my crew. Wake up, everybody!
    arrive: {side: defender, squad: scrappers-junkers.yaml, area: heaps}
  - when: {turn: 1}
    say:
      face: mina
      to: challenger
      text:
        ja: あのポンコツは、近くから撃てば一発か二発。ただし、ハンマーのやつの隣には立たないで。
        en: One or two close shots will finish a junker. Just don't stand next to the one with the hammer.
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
