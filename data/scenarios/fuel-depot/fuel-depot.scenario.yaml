version: 1
name: {ja: 燃料庫の夜襲, en: Raid on the Depot}
map: fuel-depot.tmx
briefing:
  ja: 敵の戦車隊は、夜明けにここで給油して出撃する。その前に、塀の中の3か所にある燃料タンクをすべて爆破しろ。爆薬は距離3まで届く。タンクのマスに投げれば、隣のタンクも一緒に吹き飛ぶ。見つかれば、兵舎の連中が起きてくる。
  en: The enemy's tanks will fill up here at dawn. Before they do, blow up the three pairs of fuel tanks inside the wall. A charge carries three cells. Throw it at one tank, and its neighbour goes with it. Once you are seen, the barracks will wake.
challenger:
  squad: raiders.yaml
defender:
  squad: watch.yaml
  player: veteran
goals:
  burnt:
    winner: challenger
    text: {ja: 燃料タンクを3か所とも爆破する。, en: Blow up all three pairs of fuel tanks.}
    when:
      all: [{demolished: north tanks}, {demolished: east tanks}, {demolished: south tanks}]
  repelled:
    winner: defender
    text: {ja: 夜襲班を2機撃破する。, en: Destroy two of the raiders.}
    when: {destroyed: {side: challenger, count: 2}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: 正門は見張られてる。塀の北と南に、崩れたところがあるぜ。, en: They're watching the main gate. The wall has a gap on the north side and another on the south.}
      face: jin
      to: challenger
  - when: {sighted: {side: challenger}}
    say:
      text: {ja: 誰だ、そこにいるのは！ 総員、タンクを守れ！, en: "Who goes there? Everyone, guard the tanks!"}
      face: gantz
    arrive: {side: defender, squad: barracks.yaml, area: barracks}
  - when:
      any: [{demolished: north tanks}, {demolished: east tanks}, {demolished: south tanks}]
    say: {ja: 火柱が町を照らしました。, en: A pillar of fire lights up the town.}
  - when: {turn: 7}
    say:
      text: {ja: 空が白んできた。あと2ターンで片を付けるよ。, en: The sky's getting light. We have two turns to finish this.}
      face: mina
      to: challenger
