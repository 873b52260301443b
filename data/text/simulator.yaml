cli.simulate: {ja: "ウィンドウなしで何戦も対戦させ、結果を集計します", en: "play many games without a window, and add up the results"}
cli.simulate.rules: {ja: "使うルール（既定は battle）。duel では、部隊のかわりにチームを指定します", en: "the rule set (default: battle); in a duel, a squad is a team"}
cli.simulate.challenger: {ja: "挑戦側のプレイヤー：random、rookie、veteran（既定）、ace、または module:Class", en: "who plays the challenger: random, rookie, veteran (the default), ace or module:Class"}
cli.simulate.defender: {ja: "防衛側のプレイヤー（指定のしかたは同じ）", en: "who plays the defender, likewise"}
cli.simulate.games: {ja: "対戦数（既定は100）", en: "how many games (default: 100)"}
cli.simulate.seed: {ja: "最初の対戦のシード（既定は1）", en: "the first game's seed (default: 1)"}
cli.simulate.swap: {ja: "1戦おきに、同じシードでプレイヤーを入れ替えます", en: "repeat each seed with the players on the other sides"}
cli.simulate.swap-squads: {ja: "1戦おきに、同じシードで部隊を入れ替えます", en: "repeat each seed with the squads on the other sides"}
cli.simulate.jobs: {ja: "同時に動かすプロセスの数（既定はコアの数）", en: "how many processes (default: one a core)"}
cli.simulate.record: {ja: "各対戦の記録をこのフォルダに保存します", en: "write each game's record into this folder"}
cli.simulate.heat-map: {ja: "交戦と撃破の場所を、この画像ファイルに描きます", en: "draw where units fight and fall to this image file"}
cli.simulate.json: {ja: "結果をJSONで出力します", en: "print the report as JSON"}

# Refusals
simulate.bad_count: {ja: "1から{most}までの整数にしてください", en: "give a whole number from 1 to {most}"}
simulate.no_player: {ja: "「{name}」というコンピュータプレイヤーはいません。{hint}自作のプレイヤーは module:Class の形で指定します。", en: "There is no computer player “{name}”. {hint} Give one of your own as module:Class."}
simulate.bad_player: {ja: "プレイヤー「{name}」を用意できません（{why}）。シードを1つ受け取るクラスを指定してください。", en: "The player “{name}” cannot be made ({why}). Name a class that takes one seed."}
simulate.no_choose: {ja: "プレイヤー「{name}」に choose(decision, view) メソッドがありません。", en: "The player “{name}” has no method choose(decision, view)."}
simulate.bad_picture: {ja: "画像の拡張子は {suffixes} のどれかにしてください。", en: "The image's name must end in one of {suffixes}."}
simulate.no_folder: {ja: "保存先のフォルダがありません。", en: "The folder for this file does not exist."}
simulate.is_source: {ja: "マップが使っているファイルです。別の名前にしてください。", en: "The map is made from this file. Choose another name."}
simulate.cannot_write: {ja: "書き込めません（{detail}）。", en: "It cannot be written ({detail})."}

# Games that did not finish
simulate.crash: {ja: "{error}（{where}）", en: "{error} (at {where})"}
simulate.illegal: {ja: "プレイヤーの指示が却下されました：{why}", en: "A player's command was refused: {why}"}
simulate.endless: {ja: "{n}回判断しても終わりませんでした。", en: "It had not ended after {n} decisions."}
simulate.process_died: {ja: "対戦中にプロセスが終了しました。", en: "Its process died."}
simulate.unfinished: {ja: "{n}戦が最後まで進みませんでした。", en: "{n} games did not finish.", en1: "1 game did not finish."}
simulate.repeat: {ja: "第{game}戦：{error}\n  再現するには：{arguments}", en: "Game {game}: {error}\n  To repeat it: {arguments}"}
simulate.repeat_swapped: {ja: "第{game}戦：{error}\n  再現するには、部隊を入れ替えて：{arguments}", en: "Game {game}: {error}\n  To repeat it, with the squads exchanged: {arguments}"}

# The report
simulate.playing: {ja: "対戦中", en: "Playing"}
simulate.interrupted: {ja: "{planned}戦のうち{n}戦で中断しました。", en: "Stopped after {n} of {planned} games."}
simulate.played: {ja: "{n}戦、{seconds}秒（シード{seed}から）", en: "{n} games in {seconds} s, from seed {seed}.", en1: "1 game in {seconds} s, with seed {seed}."}
simulate.length.duel: {ja: "平均{mean}ラウンド（最短{least}、最長{most}）", en: "A duel lasts {mean} rounds on average, from {least} to {most}."}
simulate.length.battle: {ja: "平均{mean}ターン（最短{least}、最長{most}）", en: "A game lasts {mean} turns on average, from {least} to {most}."}
simulate.draws: {ja: "引き分け", en: "Draw"}
simulate.no_shot: {ja: "（うち、攻撃が一度もなし）", en: "(with no shot fired)"}
simulate.ended_by.leader: {ja: "リーダー撃破", en: "Leader destroyed"}
simulate.ended_by.score: {ja: "得点", en: "Score"}
simulate.ended_by.concession: {ja: "投了", en: "Concession"}
simulate.kind.frame: {ja: "機体", en: "Frame"}
simulate.kind.pilot: {ja: "パイロット", en: "Pilot"}
simulate.kind.equipment: {ja: "装備", en: "Equipment"}
simulate.kind.obstacle: {ja: "障害物", en: "Obstacle"}
simulate.head.winner: {ja: "勝者", en: "Winner"}
simulate.head.ending: {ja: "決着", en: "Ending"}
simulate.head.games: {ja: "対戦数", en: "Games"}
simulate.head.share: {ja: "割合", en: "Share"}
simulate.head.interval: {ja: "95%信頼区間", en: "95% interval"}
simulate.head.kind: {ja: "種類", en: "Kind"}
simulate.head.card: {ja: "カード", en: "Card"}
simulate.head.fielded: {ja: "出撃", en: "Fielded"}
simulate.head.fired: {ja: "攻撃", en: "Fired"}
simulate.head.sacrificed: {ja: "破壊", en: "Sacrificed"}
simulate.head.won: {ja: "勝率", en: "Won"}
simulate.head.thinking: {ja: "思考時間（ミリ秒）", en: "Thinking (ms)"}
simulate.head.decisions: {ja: "判断の回数", en: "Decisions"}
simulate.head.median: {ja: "中央値", en: "Median"}
simulate.head.p95: {ja: "95%点", en: "95% under"}
simulate.head.max: {ja: "最大", en: "Longest"}

# The heat map
simulate.heat.fights: {ja: "交戦", en: "Fighting"}
simulate.heat.falls: {ja: "撃破", en: "Destroyed"}
simulate.heat.games: {ja: "{n}戦", en: "{n} games", en1: "1 game"}
simulate.heat.done: {ja: "{file} に交戦と撃破の場所を描きました。", en: "Drew where units fight and fall to {file}."}
