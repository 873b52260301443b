ui.back: {ja: もどる, en: Back}
ui.ok: {ja: 決定, en: OK}
ui.done: {ja: おしまい, en: Done}
ui.problems: {ja: 見つかった問題, en: What is wrong}

title.name: {ja: ギアフロント, en: Gear Front}
title.motto: {ja: 砂漠と、霧と、ふたつのカウント。, en: "A desert, a fog, and two counts."}
title.continue: {ja: つづきから, en: Continue}
title.battle: {ja: 戦闘をはじめる, en: New battle}
title.battle.tip: {ja: AIと、または1台を交代で使ってふたりで戦います。, en: "Against the AI, or two people taking turns at one screen."}
title.saves: {ja: セーブとリプレイ, en: Saves and replays}
title.saves.tip: {ja: 途中の対戦を再開したり、終わった対戦を見直したりします。, en: "Take up a game again, or watch a finished one."}
title.maps: {ja: マップ工房, en: Maps}
title.maps.tip: {ja: Tiledで作ったマップを確かめ、その場で試します。, en: "Look over a map made in Tiled, and try it at once."}
title.rulebook: {ja: ルールブック, en: Rulebook}
title.rulebook.tip: {ja: 対戦中もメニューから開けます。, en: It is in the menu during a game too.}
title.settings: {ja: 設定, en: Settings}
title.settings.tip: {ja: 言語、速さ、音、防御の方針、本物のダイス。, en: "Language, speed, sound, standing orders and real dice."}
title.quit: {ja: 終了, en: Quit}

laying.title: {ja: 戦闘の準備, en: Lay the table}
laying.note: {ja: マップと部隊を選び、それぞれの側を誰が受け持つかを決めます。, en: "Choose a map, the squads, and who plays each side."}
laying.map: {ja: マップ, en: Map}
laying.challenger: {ja: あとから配置し、同じカウントでは先に動きます, en: "Deploys second, and goes first on a shared count"}
laying.defender.no_score: {ja: 先に配置します, en: Deploys first}
laying.defender: {ja: 障害物を置き、同点なら勝ちます, en: "Places the obstacles, and wins a tied score"}
laying.squad: {ja: "{name}（コスト{cost}）", en: "{name} (cost {cost})"}
laying.face_down: {ja: 伏せる, en: Face down}
laying.face_down.tip: {ja: 相手に見せないよう、選んだ部隊を隠します。, en: Hides the squad you chose from the other player.}
laying.open_contacts: {ja: 公開索敵, en: Open contacts}
laying.open_contacts.line: {ja: 未発見の機体と機影の正体を隠します。席の交代は約12回。, en: Hides what is undetected. About 12 hand-overs.}
laying.open_contacts.tip: {ja: ふたりで同じ盤を見ます。機体は敵から見えているとおりに置かれるので、見つかっているかどうかは自分にもわかります。, en: "Both watch one table, with each unit as its enemy knows it. So you know when you have been found."}
laying.full_fog: {ja: 完全な霧, en: Full fog}
laying.full_fog.line: {ja: 敵に何が見えているかも隠します。席の交代は約160回。, en: Also hides what your enemy sees. About 160 hand-overs.}
laying.full_fog.tip: {ja: それぞれが自分の盤だけを見ます。AIが相手なら、席の交代はありません。, en: "Each side sees only its own table. Against the AI, nobody changes seats."}
laying.no_fog: {ja: 霧なし, en: No fog}
laying.no_fog.line: {ja: 何も隠しません。席の交代も、待ち伏せもありません。, en: "Hides nothing. No hand-overs, and no ambushes."}
laying.no_fog.tip: {ja: すべての機体が、いつも両軍に見えます。, en: Both sides see every unit all the time.}
laying.practice: {ja: 練習試合（待ったができます）, en: Practice (with undo)}
laying.practice.tip: {ja: 待ったをしても、ダイスの出目は変わりません。, en: Taking a choice back does not change the dice to come.}
laying.opposed_roll: {ja: 対抗ロール（回避側も振ります）, en: Opposed roll (both roll)}
laying.opposed_roll.tip: {ja: 攻撃された側は、回避に2D6−7を足します。, en: The target adds 2D6 − 7 to its evasion.}
laying.problems: {ja: "ファイルの誤り {n}件", en: "{n} mistakes in files", en1: 1 mistake in a file}
laying.start: {ja: この内容ではじめる, en: Begin the battle}

menu.save: {ja: 名前を付けてセーブ, en: Save with a name}
menu.to_ai: {ja: "{side}をAIに任せる", en: "Hand the {side} to the AI"}
menu.from_ai: {ja: "{side}をAIから引き取る", en: "Take the {side} back from the AI"}
menu.concede: {ja: "{side}の投了", en: "Concede as the {side}"}
menu.concede.words: {ja: "対戦はここで終わり、{winner}の勝ちになります。よろしいですか？", en: "The game ends here, and the {winner} wins. Are you sure?"}
menu.concede.yes: {ja: 投了する, en: Concede}
menu.leave: {ja: 席を立つ, en: Leave the table}
save.name: {ja: セーブの名前, en: A name for this save}
save.done: {ja: "「{name}」をセーブしました。", en: "Saved as “{name}”."}
save.failed: {ja: "セーブできませんでした（{detail}）。", en: "The game could not be saved ({detail})."}
save.failing: {ja: "自動セーブできません（{detail}）", en: "Autosave is failing ({detail})"}

saves.note: {ja: 対戦は1手ごとに自動でセーブされます。, en: A game saves itself after every decision.}
saves.saved: {ja: 途中の対戦, en: Unfinished}
saves.finished: {ja: 終わった対戦, en: Finished}
saves.none: {ja: まだありません。, en: There are none yet.}
saves.auto: {ja: 自動セーブ, en: Autosave}
saves.record: {ja: 対戦の記録, en: Record}
saves.turn: {ja: "第{n}ターン", en: "Turn {n}"}
saves.open: {ja: 再開, en: Resume}
saves.watch: {ja: リプレイ, en: Replay}
saves.previous: {ja: 控え, en: Backup}
saves.previous.tip: {ja: このファイルが開けないときのための、ひとつ前の控えを開きます。, en: "Opens the copy before this one, for when this one cannot be opened."}
saves.delete: {ja: 削除, en: Delete}
saves.delete.words: {ja: "{file} を削除します。元には戻せません。", en: "{file} will be deleted. This cannot be undone."}
saves.not_deleted: {ja: "削除できませんでした（{detail}）。", en: "It could not be deleted ({detail})."}

replay.play: {ja: 再生, en: Play}
replay.pause: {ja: 停止, en: Pause}
replay.step_back: {ja: 戻す, en: Back}
replay.step_on: {ja: 進める, en: Step}
replay.turn_back: {ja: 前ターン, en: Last turn}
replay.turn_on: {ja: 次ターン, en: Next turn}
replay.view: {ja: "視点：{viewer}", en: "View: {viewer}"}
replay.view.tip: {ja: 終わっていない対戦は、公開情報でのみ再生できます。, en: An unfinished game replays only as the public saw it.}

settings.note: {ja: 変更はすぐに反映され、保存されます。, en: "Changes take effect at once, and are kept."}
settings.table: {ja: テーブル, en: The table}
settings.language: {ja: 言語, en: Language}
settings.speed: {ja: 動きの速さ, en: Speed}
settings.speed.slow: {ja: ゆっくり, en: Slow}
settings.speed.normal: {ja: ふつう, en: Normal}
settings.speed.fast: {ja: はやい, en: Fast}
settings.speed.instant: {ja: 一瞬, en: Instant}
settings.volume: {ja: 音量, en: Volume}
settings.mute: {ja: 音を消す, en: Mute}
settings.full_screen: {ja: 全画面, en: Full screen}
settings.auto_evade: {ja: 攻撃もスキャンもできない機体は、尋ねずに回避させる, en: A unit with nothing to attack or scan evades without being asked}
settings.keys:
  ja: "どの画面でも使えるキー\nEsc・右クリック：もどる\n矢印・Tab・Enter：ボタンを選んで押す（盤ではカーソルを動かす）\nF2：言語の切り替え　F11：全画面\nホイール・＋・−：盤の拡大と縮小　ドラッグ：盤を動かす\n動きの途中でクリックかキー：動きを飛ばす"
  en: "On every screen\nEsc or right click: go back\nArrows, Tab and Enter: pick a button (on a board, move the cursor)\nF2: language.  F11: full screen\nWheel, + and −: zoom the board.  Drag: pan it\nAny click or key skips an animation"
settings.orders: {ja: それぞれの側の方針, en: Standing orders}
settings.defence: {ja: 被弾したとき, en: When hit}
settings.defence.ask: {ja: いつも尋ねる, en: Always ask}
settings.defence.guard: {ja: 防げるならガード, en: Guard if enough}
settings.defence.ai: {ja: AIに任せる, en: Let the AI choose}
settings.duel: {ja: 決闘の選択, en: In a duel}
settings.duel.ask: {ja: いつも尋ねる, en: Always ask}
settings.duel.obvious: {ja: 迷う余地がなければ省く, en: Skip the obvious}
settings.duel.ai: {ja: ダイス選びもAIに, en: AI pairs the dice too}
settings.real_dice: {ja: 本物のダイスを振って、出目を入力する, en: "Roll real dice, and type in the faces"}
settings.orders_help:
  ja: "「防げるならガード」は、盾だけで貫通が0になるときに自動でガードし、それ以外は尋ねます。\n「迷う余地がなければ省く」は、どの点でもほかに劣らない答えがあるときだけ、それを選びます。「ダイス選びもAIに」は、命中と装甲のダイスも任せます。位置のダイスは、いつも尋ねます。\n本物のダイスは、AIが受け持つ側にも使えます。そのときは、あなたが代わりに振ってください。"
  en: "“Guard if enough” guards by itself when a shield stops everything, and otherwise asks.\n“Skip the obvious” gives an answer only if it is as good as every other in every way. “AI pairs the dice too” also leaves it your hit and armour picks. A position pick is always yours.\nReal dice work for a side that the AI plays too: you roll for it."
settings.unreadable: {ja: settings.json を読めないため、初期設定で始めます。, en: "settings.json cannot be read, so the default settings are in use."}
settings.not_saved: {ja: "設定を保存できませんでした（{detail}）。", en: "The settings could not be kept ({detail})."}

rulebook.battle: {ja: 戦闘, en: Battle}
rulebook.back: {ja: 前のページ, en: Previous page}
rulebook.on: {ja: 次のページ, en: Next page}

maps.title: {ja: マップ工房, en: Maps}
maps.note: {ja: マップを選ぶと、審判がどう読むかを確かめられます。, en: Choose a map to see how the referee reads it.}
maps.folder: {ja: "自分のマップは {folder} に置きます。この窓にファイルをドロップしても開けます。", en: "Your own maps go in {folder}. You can also drop one on this window."}
maps.new: {ja: 新しいマップ, en: New map}
maps.name: {ja: 新しいマップの名前, en: A name for the new map}
maps.first_name: {ja: "マップ{n}", en: "Map {n}"}
maps.broken: {ja: 誤りがあります, en: Has mistakes}
maps.head_start: {ja: "、挑戦側の持ち点{points}", en: ", challenger +{points} points"}
maps.facts: {ja: "{name}：全{turns}ターン、目標{n}か所、障害物の予算{budget}", en: "{name}: {turns} turns, {n} objectives, obstacle budget {budget}", en1: "{name}: {turns} turns, 1 objective, obstacle budget {budget}"}
preview.terrain: {ja: 地形, en: Terrain}
preview.zones: {ja: 陣地と目標, en: Zones}
preview.sight: {ja: 視線, en: Sight}
preview.sizes: {ja: サイズ, en: Sizes}
preview.test: {ja: テスト戦闘, en: Test battle}
preview.nothing: {ja: このマップはまだ表示できません。右の問題を直して保存すると、ここに現れます。, en: "This map cannot be shown yet. Mend what is listed on the right and save, and it will appear."}
preview.problems: {ja: "問題 {n}件", en: "{n} problems", en1: 1 problem}
preview.fine: {ja: このまま遊べます。, en: It is ready to play.}
preview.watching: {ja: この画面を開いたままTiledで編集できます。マップかタイルセットを保存するたびに読み直します。, en: "Leave this open while you edit in Tiled. It reloads whenever the map or its tileset is saved."}
preview.all: {ja: すべて読む, en: Read all}
preview.reloaded: {ja: マップを読み直しました。, en: The map has been reloaded.}
preview.sizes_help: {ja: タイプ（T）かサイズ（Z）を選ぶと、挑戦側の陣地から行ける場所が緑になります。○は防衛側の陣地まで通れます。, en: "Pick a type (T) or a size (Z) to see in green where it can go from the challenger's zone. ○ gets across."}
preview.trial: {ja: AIの試し戦, en: AI trial}
preview.simulate: {ja: "AIが{n}戦する", en: "Play {n} games"}
preview.stop: {ja: やめる, en: Stop}
preview.trial_help: {ja: "AIどうしが部隊を入れ替えながら{n}戦し、どちらの側が勝つか、どこで戦いが起きるかを示します。", en: "The AI plays itself {n} times, with the squads changing sides, and shows who wins and where the fighting was."}
preview.wins: {ja: "{n}勝", en: "{n} won"}
preview.heat: {ja: "平均{turns}ターン、中断{n}戦。赤いマスほど撃ち合いが多く、×は機体が倒れた場所です。", en: "{turns} turns on average; {n} unfinished. Redder cells saw more fighting, and crosses are where units fell."}
