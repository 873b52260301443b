version: 1
name: {ja: 蛇の谷を抜けろ, en: Out of Serpent Gorge}
map: break-out.tmx
briefing:
  ja: 第三偵察隊は谷の奥に追い込まれた。出口は東の二つの峠だけで、どちらも封鎖されている。背後からは追っ手も迫る。5機のうち4機を、同時に峠へたどり着かせろ。どちらの峠でもかまわない。足を止めて撃ち合えば、挟み撃ちになる。
  en: Third Patrol has been driven to the end of the gorge. The only ways out are two passes to the east, both blocked, and pursuers are close behind. Have four of the five standing in the passes at once, in either or both. Stop to trade shots, and you will be caught between two fires.
challenger:
  squad: patrol.yaml
defender:
  squad: cordon.yaml
  player: veteran
goals:
  escaped:
    winner: challenger
    text: {ja: 4機を峠までたどり着かせる。, en: Get four units to the passes.}
    when: {in_area: {area: passes, side: challenger, count: 4}}
  trapped:
    winner: defender
    text: {ja: 偵察隊を2機撃破する。, en: Destroy two of the patrol.}
    when: {destroyed: {side: challenger, count: 2}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: 勝たなくていい、抜ければいいの。煙幕を張って、手薄なほうへ走るよ。, en: "We don't have to beat them, only get past. Lay smoke, and run for the weaker side."}
      face: mina
      to: challenger
  - when: {sighted: {side: challenger}}
    say:
      text: {ja: 出てきたね。一機も峠を越えさせるな！, en: Here they come. Nobody gets over the pass!}
      face: kaya
  - when: {turn: 3}
    say: {ja: 西の崖を、追っ手が下りてきました。, en: The pursuers have come down the western cliff.}
    arrive: {side: defender, squad: pursuers.yaml, area: rear}
  - when: {destroyed: {side: challenger, count: 1}}
    say: {ja: 偵察隊は残り4機。もう1機も失えません。, en: The patrol is down to four. It cannot lose another.}
