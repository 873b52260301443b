# yaml-language-server: $schema=schemas/scenario.schema.json
# 書き方の一覧は docs/scenario-format.md にあります。間違いは gearfront check が教えてくれます。
# Every key is in docs/scenario-format.md, and gearfront check finds the mistakes.
version: 1

# 文はどれも、一つの文字列か {ja: …, en: …} です。
# Any text is one string, or {ja: …, en: …}.
name: NAME
briefing:
  ja: キャラバンの水が尽きた。輸送隊は「マザー」を連れて井戸を目指し、番人がその行く手を阻む。
  en: The caravan is out of water. The convoy must see Mother to the well, and its guards mean to stop her.

# エリアは、Tiledで名前を付けたオブジェクトです。このマップには gate、well、north があります。
# An area is an object that has a name in Tiled. This map has gate, well and north.
map: MAP

# ハウスルール。マップの設定より優先されます。
# House rules. They overrule the map's.
rules: {turns: 8, obstacle_budget: 4}

# squad は、ファイルの場所か部隊の名前です。省くと、プレイヤーが自分の部隊を持ち込みます。
# start には、機体の name と、その機体が最初にいるエリアを書きます。
# A squad is a path or a name. Left out, the player brings one.
# start gives a unit's name, and the area where it begins.
challenger:
  squad: convoy.yaml
  start: {Mother: gate}
defender:
  squad: guards.yaml
  player: veteran

# 勝利条件。上から順に調べ、最初に成立したもので決着します。
# The first goal that is true ends the battle.
goals:
  delivered:
    winner: challenger
    text: {ja: マザーを井戸まで送り届ける。, en: Bring Mother to the well.}
    when: {in_area: {area: well, side: challenger, unit: Mother}}
  wrecked:
    winner: defender
    text: {ja: マザーを撃破する。, en: Destroy Mother.}
    when: {destroyed: {side: challenger, unit: Mother}}

# 時間切れのときの勝者（challenger、defender、得点で決めるなら score）と、リーダー撃破で決着するかどうか。
# Who wins when the turns run out (challenger, defender or score), and whether a leader's fall ends it.
at_the_end: defender
leader_ends_it: true

# イベントは一度だけ起こり、起こるまでは秘密です。
# An event fires once, and is secret until it does.
#   条件 conditions: turn, destroyed, in_area, held, sighted, demolished, flag, all, any, not
#   効果 effects:    say, terrain, leave, arrive, points, set
events:
  - when: {sighted: {side: challenger, unit: Mother}}
    say:
      text: {ja: 見つかった！ 急いで！, en: They have seen us. Hurry!}
      face: mina
      to: challenger
    set: alarm
  - when: {all: [{flag: alarm}, {turn: 3}]}
    say: {ja: 北に砂煙が上がりました。, en: Dust rises in the north.}
    arrive: {side: defender, squad: raiders.yaml, area: north}
