version: 1
name: {ja: ふたつ井戸の村, en: Two Wells}
map: ../maps/two-wells.tmx
briefing:
  ja: 一夜の宿を借りた村に、井戸荒らしが来る。井戸は北と南にひとつずつ。どちらかを2ターン続けて押さえられたら、水を抜かれてしまう。障害物を置き、部隊を分けて、第6ターンの終わりまで守り抜け。
  en: Well thieves are coming for the village that put you up. It has two wells, north and south, and they can drain either by holding it for two turns running. Place your obstacles, split your squad, and last until the end of turn 6.
challenger:
  squad: ../squads/well-thieves.yaml
  player: veteran
goals:
  drained:
    winner: challenger
    text:
      ja: どちらかの井戸を2ターン続けて確保する。
      en: Hold either well for two turns running.
    when:
      any:
        - held: {area: north well, side: challenger, turns: 2}
        - held: {area: south well, side: challenger, turns: 2}
  driven-off:
    winner: defender
    text:
      ja: 井戸荒らしを4機撃破する。
      en: Destroy four of the thieves.
    when: {destroyed: {side: challenger, count: 4}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      face: yuzu
      text:
        ja: 北かな、南かな。当ててみな！
        en: North or south? Go on, guess!
  - when: {turn: 2}
    say:
      face: niko
      to: defender
      text:
        ja: 南西の涸れ川に砂煙！ 速いのが1機、回り込んでくる！
        en: Dust in the wadi, south-west! A fast one is coming round the side!
  - when: {turn: 3}
    say:
      face: yuzu
      text:
        ja: 正解は、両方でした！
        en: The answer was both!
    arrive: {side: challenger, squad: well-thieves-flank.yaml, area: wadi}
  - when: {any: [{held: {area: north well, side: challenger}}, {held: {area: south well, side: challenger}}]}
    say:
      ja: 井戸にホースが下ろされました。次のターンの終わりまでに、1機でも踏み込んでください。
      en: A hose goes down the well. Get a unit in there before the next turn ends.
  - when: {destroyed: {side: challenger, count: 2}}
    say:
      face: yuzu
      text:
        ja: まだ引けない！ 空の樽を持って帰れるもんか！
        en: Not yet! I am not going home with empty barrels!
