version: 1
name: {ja: 涸れ海峡, en: The Dry Strait}
map: ../maps/dry-strait.tmx
briefing:
  ja: 女王への貢ぎ物を積んだ3隻の荷船が、護衛とともに海峡を東へ抜けようとしている。2隻が東端に着いたら負けだ。2隻を撃破するか、第8ターンの終わりまで足止めしろ。荷船は遅いが、護衛の砲は重い。
  en: Three barges of tribute for the Queen are running east through the strait under escort. If two reach the far end, you lose. Destroy two, or hold them up until the end of turn 8. The barges are slow, but the escort's guns are heavy.
challenger:
  squad: tribute-fleet.yaml
  player: veteran
goals:
  seized:
    winner: defender
    text:
      ja: 荷船を2隻撃破する。
      en: Destroy two barges.
    when: {destroyed: {side: challenger, unit: Barge, count: 2}}
  sailed:
    winner: challenger
    text:
      ja: 荷船2隻を海峡の東端までたどり着かせる。
      en: Bring two barges to the east end of the strait.
    when: {in_area: {area: open sea, side: challenger, unit: Barge, count: 2}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      face: noor
      text:
        ja: 針路そのまま、速力そのまま。当船団は定刻どおりに参ります。
        en: Hold your course and hold your speed. This fleet arrives on time.
  - when: {turn: 3}
    say:
      face: noor
      text:
        ja: しんがり、前へ。お客さまを少々黙らせて。
        en: Rearguard, come up. Kindly quieten our guests.
    arrive: {side: challenger, squad: tribute-fleet-rearguard.yaml, area: astern}
  - when: {destroyed: {side: challenger, unit: Barge, count: 1}}
    say:
      face: noor
      text:
        ja: 積み荷は弁償できます。遅刻は弁償できません。進みなさい！
        en: Cargo can be replaced. Lost time cannot. Sail on!
