cli.balance: {ja: "いまのカードとルールで、いちばん強い部隊を探します", en: "look for the strongest legal squads under the loaded cards and rules"}
cli.balance.squads: {ja: "指定すると、探すかわりにこの部隊の勝率を測ります", en: "measure these squads, and search for none"}
cli.balance.games: {ja: "対戦数の上限（既定は2000）", en: "the most games to play (default: 2000)"}
cli.balance.top: {ja: "確かめて保存する部隊の数（既定は3）", en: "how many squads to confirm and write (default: 3)"}
cli.balance.out: {ja: "見つけた部隊を保存するフォルダ（既定は strongest）", en: "the folder for the squads found (default: strongest)"}
cli.balance.against: {ja: "対戦相手の部隊。何度でも指定できます（既定は付属の全部隊）", en: "a rival squad; give it again for more (default: every ready squad)"}
cli.balance.map: {ja: "使うマップ。何度でも指定できます（既定は付属の対戦マップすべて）", en: "a map; give it again for more (default: every shipped battle map)"}
cli.balance.player: {ja: "両軍のプレイヤー：rookie、veteran（既定）、ace、または module:Class", en: "who plays both sides: rookie, veteran (the default), ace or module:Class"}
cli.balance.seed: {ja: "探索と最初の対戦のシード（既定は1）", en: "the seed of the search and of its first game (default: 1)"}

balance.no_rivals: {ja: "このルールで出撃できる付属の部隊がありません。--against で対戦相手を指定してください。", en: "No ready squad can be fielded under these rules. Name a rival with --against."}
balance.cut_down: {ja: "「{name}」は制限を超えるため、収まるように削って対戦させます。", en: "“{name}” is over the limits, and plays cut down to them."}
balance.name: {ja: "強豪{number}号", en: "Contender {number}"}
balance.interrupted: {ja: "中断しました。ここまでの結果です。", en: "Interrupted. This is as far as it got."}
balance.played: {ja: "{n}戦しました（シード {seed}）。", en: "Played {n} games from seed {seed}.", en1: "Played 1 game from seed {seed}."}
balance.searched: {ja: "{n}戦で{squads}部隊を試しました（シード {seed}）。以下の勝率は、選んだあとに新しいシードで測り直したものです。", en: "Tried {squads} squads in {n} games from seed {seed}. The wins below are from fresh seeds, played after the squads were chosen."}
balance.squad: {ja: "{name}（コスト{cost}）：{file}", en: "{name}, cost {cost}: {file}"}
balance.unit: {ja: "{cards}", en: "{cards}"}
balance.leader: {ja: "{cards}（リーダー）", en: "{cards} (leader)"}
balance.all_rivals: {ja: "全体", en: "All"}
balance.always: {ja: "上位{n}部隊のすべてが使ったカード：", en: "Always taken, by the best {n} squads:"}
balance.never: {ja: "上位{n}部隊のどれも使わなかったカード：", en: "Never taken, by the best {n} squads:"}
balance.cards: {ja: "{kind}：{cards}", en: "{kind}: {cards}"}
balance.no_cards: {ja: "なし", en: "none"}
simulate.head.rival: {ja: "対戦相手", en: "Against"}
