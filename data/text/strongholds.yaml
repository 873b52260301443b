title.strongholds: {ja: 砦, en: Strongholds}
title.strongholds.tip: {ja: 守りを固めた陣地をファイルにして、友だちと攻め合います。, en: "Dig in, send it to a friend as one file, and storm theirs."}
cli.challenge: {ja: 砦のファイルを開いて挑む, en: open a stronghold and challenge it}
cli.challenge.file: {ja: 砦のファイル（.stronghold）, en: a .stronghold file}

stronghold.note: {ja: 築いた人がいなくても、AIが代わりに守ります。, en: The AI defends for a builder who is not there.}
stronghold.none: {ja: "砦はまだありません。\n自分で築くか、友だちから届いたファイルをこの窓にドロップしてください。", en: "There are no strongholds yet.\nBuild one, or drop a friend's file on this window."}
stronghold.how.build: {ja: 築く, en: Build}
stronghold.how.build.words: {ja: マップと守備隊を選び、障害物を置いて配置します。, en: "Choose a map and a garrison, place the obstacles, and deploy."}
stronghold.how.send: {ja: 送る, en: Send}
stronghold.how.send.words: {ja: 絵も自作のカードも、ファイルひとつに入っています。, en: "It is one file, with the pictures and your own cards inside."}
stronghold.how.storm: {ja: 攻める, en: Storm}
stronghold.how.storm.words: {ja: 友だちは配置を知らないまま、AIの守る砦に挑みます。, en: "Your friend attacks blind, and the AI defends."}
stronghold.how.watch: {ja: 見届ける, en: Watch}
stronghold.how.watch.words: {ja: 送り返された記録を再生して、守りの出来を確かめます。, en: "The record comes back, and you replay how your defence fared."}
stronghold.folder: {ja: "届いた砦は、この窓にドロップするか {folder} に置きます。送り返された記録も、ドロップすると再生できます。", en: "Drop a friend's stronghold on this window, or put it in {folder}. Drop a record that was sent back to replay it."}
stronghold.facts: {ja: "{level}・{n}機・挑戦{fought}回", en: "{level}, {n} units, challenges: {fought}", en1: "{level}, 1 unit, challenges: {fought}"}

stronghold.build: {ja: 砦を築く, en: Build a stronghold}
stronghold.build.note: {ja: マップと守備隊、守りを任せるAIを選びます。, en: "Choose a map, a garrison, and the AI that will command it."}
stronghold.garrison: {ja: 守備隊, en: Garrison}
stronghold.level: {ja: 守りを任せるAI, en: The AI in command}
stronghold.steps:
  ja: "次に盤の上で、障害物を置き、守備隊を配置します。\nマップの絵も自作のカードも、ひとつのファイルに入ります。挑む人に見えるのはマップと障害物だけで、配置は見えません。"
  en: "Next you place the obstacles and deploy, on the board.\nAll of it goes into one file, with the map's picture and any cards of your own. A challenger is shown the map and the obstacles, but not your deployment."
stronghold.dig_in: {ja: 障害物と配置へ, en: On to the board}
stronghold.first_name: {ja: "{map}の砦", en: "Fort {map}"}
stronghold.name: {ja: 砦の名前, en: A name for the stronghold}
stronghold.leave: {ja: 築くのをやめる, en: Stop building}
stronghold.leave.words: {ja: ここまでに置いた障害物と配置は残りません。よろしいですか？, en: The obstacles and units placed so far will not be kept. Are you sure?}

stronghold.gate.note: {ja: 見えるのはマップと障害物だけ。守備隊の配置は、戦ってみるまで分かりません。, en: You see the map and its obstacles. Where the garrison stands you must find out.}
stronghold.cost_limit: {ja: コスト上限, en: Cost limit}
stronghold.max_units: {ja: 機体数の上限, en: Unit limit}
stronghold.turns: {ja: ターン数, en: Turns}
stronghold.your_squad: {ja: 挑む部隊, en: Your squad}
stronghold.challenge: {ja: この砦に挑む, en: Challenge it}
stronghold.records: {ja: 挑戦の記録, en: Challenges}
stronghold.no_records: {ja: "まだ誰も挑んでいません。\nあなたの挑戦も、送り返された記録も、ここに並びます。", en: "Nobody has tried yet.\nYour own challenges are listed here, and so are records that friends send back."}
stronghold.fell: {ja: 陥落, en: It fell}
stronghold.held: {ja: 防衛成功, en: It held}
stronghold.record: {ja: "{on}　第{turn}ターン　得点 {scores}", en: "{on}, turn {turn}, score {scores}"}
stronghold.ai.none: {ja: AIに任せた手はなし, en: The AI made no choices for them}
stronghold.ai.some: {ja: "{of}手中{n}手（{percent}%）をAIが代行", en: "The AI made {n} of their {of} choices ({percent}%)"}
stronghold.ai.unknown: {ja: AIに任せた手数は不明, en: The AI's part was not counted}
stronghold.returned: {ja: "「{name}」への{who}の挑戦。{ai}。", en: "{name}, challenged by {who}. {ai}."}
stronghold.hidden: {ja: 砦を落とすまでは、挑戦側に見えていたものだけを表示します。, en: "Until you win, you see only what the challenger saw."}
stronghold.send: {ja: 友だちに送る, en: Send to a friend}
stronghold.send.words: {ja: このファイルひとつを、メールやチャットで送ってください。受け取った人は、ゲームの窓にドロップするだけで挑めます。, en: "Send this one file, by mail or chat. Your friend drops it on the game's window to challenge it."}
stronghold.send_back: {ja: 送り返す, en: Send back}
stronghold.send_back.words: {ja: このファイルを、砦を築いた人に送ってください。ゲームの窓にドロップすると再生できます。, en: Send this file to the stronghold's builder. Dropping it on the game's window replays it.}
stronghold.copied: {ja: この場所はクリップボードにもコピーしました。, en: The path is on the clipboard too.}
stronghold.filed: {ja: 記録を「砦」の画面に残しました。そこから送り返せます。, en: "The record is kept with its stronghold, ready to be sent back."}

stronghold.illegal: {ja: "障害物か配置がルールに合いません。{why}", en: "Its obstacles or its deployment break the rules. {why}"}
stronghold.bad_map_picture: {ja: "マップの絵は、マスの数に合った、一辺{side}ピクセルまでのPNGかJPEGでなければなりません。", en: "The map's picture must be a PNG or JPEG that matches its cells, at most {side} pixels a side."}
stronghold.bad_art: {ja: "カードの絵は、一辺{side}ピクセルまでのPNGでなければなりません。", en: "A card's picture must be a PNG, at most {side} pixels a side."}
