version: 1
name: {ja: 沈み砂, en: The Sinking Sands}
map: ../maps/sinking-sands.tmx
briefing:
  ja: 近道の盆地は、外側から流砂に沈んでいく。第3ターンに外周が、第5ターンにその内側が沈む。相手は流砂に強い戦車ばかりだ。先に3機を撃破したほうが勝ち。決着がつかなければ、中央の岩盤を含めた得点で決まる。
  en: "The short cut is a basin that sinks from the rim inwards: the outer ring on turn 3, and the next on turn 5. The enemy is all on tracks, which mind quicksand less than legs do. The first to destroy three wins. Failing that it goes to points, and the bedrock in the middle scores."
defender:
  squad: sand-skaters.yaml
  player: veteran
goals:
  outlasted:
    winner: challenger
    text:
      ja: 砂すべりを3機撃破する。
      en: Destroy three of the skaters.
    when: {destroyed: {side: defender, count: 3}}
  sunk:
    winner: defender
    text:
      ja: 挑戦者を3機撃破する。
      en: Destroy three of the challengers.
    when: {destroyed: {side: challenger, count: 3}}
events:
  - when: {turn: 1}
    say:
      face: kaya
      text:
        ja: 止まったら沈むよ。さあ、踊ろうか！
        en: Stand still and you sink. Shall we dance?
  - when: {turn: 3}
    say:
      ja: 盆地の外周が流砂に沈みました。
      en: The rim of the basin turns to quicksand.
    terrain: {area: outer ring, to: quicksand}
  - when: {turn: 5}
    say:
      face: kaya
      text:
        ja: 舞台が狭くなってきた。ここからが楽しいんだ！
        en: The floor is getting smaller. This is the good part!
    terrain: {area: inner ring, to: quicksand}
  - when: {destroyed: {side: defender, count: 2}}
    say:
      face: kaya
      text:
        ja: やるじゃない。こんなに胸が鳴るのは久しぶり！
        en: Not bad! My heart has not raced like this in years!
