version: 1
name: {ja: サソリの巣, en: The Scorpion's Nest}
map: ../maps/scorpion-nest.tmx
briefing:
  ja: 大歯車へ続く最後の岩場は、女王の親衛隊長セファの巣だ。8ターンのうちに、セファを撃破するか、奥の軍旗を2ターン続けて確保しろ。見通しは悪く、相手は接近戦の名手ぞろい。背後の横穴にも気をつけろ。
  en: The last crags before the Great Gear belong to Sefa, who captains the Queen's guard. Within eight turns, destroy Sefa or hold the banner for two turns running. Sight lines are short, and these are close fighters. Mind the burrows behind you.
defender:
  squad: stingers.yaml
  player: veteran
goals:
  banner:
    winner: challenger
    text:
      ja: 軍旗を2ターン続けて確保する。
      en: Hold the banner for two turns running.
    when: {held: {area: banner, side: challenger, turns: 2}}
at_the_end: defender
events:
  - when: {turn: 1}
    say:
      face: sefa
      text:
        ja: 奥へどうぞ。入口は広いんだ、うちは。
        en: Come right in. The way in is the easy part.
  - when: {turn: 2}
    say:
      face: niko
      to: challenger
      text:
        ja: 北と南の岩の下に反応！ 通り過ぎたら、後ろから出てくる気だ！
        en: Something under the rocks, north and south! They mean to come out behind us!
  - when: {turn: 3}
    say:
      face: sefa
      text:
        ja: サソリはね、まず左のハサミ。
        en: A scorpion starts with the left claw.
    arrive: {side: defender, squad: stingers-left-claw.yaml, area: south burrow}
  - when: {turn: 5}
    say:
      face: sefa
      text:
        ja: それから右。針は、最後だよ。
        en: Then the right. The sting comes last.
    arrive: {side: defender, squad: stingers-right-claw.yaml, area: north burrow}
  - when: {held: {area: banner, side: challenger}}
    say:
      face: sefa
      text:
        ja: その旗に触るな！ あの人にもらった旗だ！
        en: Get away from that banner! She gave it to me!
