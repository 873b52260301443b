version: 1
name: {ja: 泥棒市, en: The Thieves' Market}
map: ../maps/thieves-market.tmx
briefing:
  ja: 盗賊の金庫は、北と南の巻き上げ機を同時に回さないと開かない。忍び込めるのは4機、コスト140まで。同じターンの終わりに、両方の巻き上げ機を確保しろ。見つかれば、奥から用心棒が出てくる。
  en: The thieves' vault opens only when its two winches, north and south, are turned together. No more than four units, costing 140, can slip in. Hold both winches at the end of one turn. Once you are seen, the bouncer comes out.
rules: {max_units: 4, cost_limit: 140}
defender:
  squad: smugglers.yaml
  player: veteran
goals:
  cracked:
    winner: challenger
    text:
      ja: 北と南の巻き上げ機を同時に確保する。
      en: Hold both winches at once.
    when:
      all:
        - held: {area: north winch, side: challenger}
        - held: {area: south winch, side: challenger}
at_the_end: defender
events:
  - when: {turn: 1}
    say:
      face: niko
      to: challenger
      text:
        ja: 機影が薄い。偽装してるのがいるよ。撃つ前にスキャンして。
        en: The blips are faint. Somebody is under a net, so scan before you shoot.
  - when: {sighted: {side: challenger}}
    say:
      face: jin
      text:
        ja: 泥棒の家に泥棒かい。いい度胸だ。おい、お客さんだぜ！
        en: Robbing a robber? I like your nerve. Hey, we have customers!
    arrive: {side: defender, squad: smugglers-den.yaml, area: den}
  - when: {any: [{held: {area: north winch, side: challenger}}, {held: {area: south winch, side: challenger}}]}
    say:
      face: jin
      text:
        ja: 片方だけじゃ開かないぜ。おれが作らせたんだ。
        en: One will not do it. I had it built that way.
  - when: {turn: 7}
    say:
      ja: 市が開くまで、あと2ターンです。
      en: The market opens in two turns.
