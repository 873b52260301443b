cli.about: {ja: "ギアフロント：コンピューターが審判を務めるメカのボードゲーム。コマンドを省くとタイトル画面を開きます。", en: "Gear Front: a mech board game with the computer as referee. With no command, it opens the title screen."}
cli.lang: {ja: "表示する言語", en: "the language to speak"}
cli.table.map: {ja: "マップの名前かファイル（省くと砂漠A）", en: "a map's name or file (default: 砂漠A)"}
cli.table.squad: {ja: "{side}の部隊の名前かファイル", en: "a squad's name or file, for the {side}"}
cli.table.rules: {ja: "ハウスルールのYAMLファイル", en: "a YAML file of house rules"}
cli.play: {ja: "すぐに戦闘を始める", en: "go straight to a battle"}
cli.play.player: {ja: "{side}を受け持つ人かAI", en: "who plays the {side}"}
cli.play.seed: {ja: "ダイスの種（同じ数なら同じ出目になる）", en: "the seed of the dice: the same number gives the same rolls"}
cli.replay: {ja: "対戦の記録を再生する", en: "show the record of a game"}
cli.replay.file: {ja: "セーブかリプレイのファイル", en: "a save or a replay"}
cli.replay.as: {ja: "誰の視点で見るか（省くと、終わった対戦はすべて表示）", en: "whose view to show (default: everything, once the game is finished)"}
cli.replay.text: {ja: "文章で書き出す", en: "print a transcript"}
cli.replay.json: {ja: "1行に1イベントのJSONで書き出す", en: "print one event a line, as JSON"}

stored.cut_short: {ja: "ファイルが途中で切れているか、壊れています。", en: "The file is cut short or damaged."}
stored.other_kind: {ja: "ギアフロントの「{kind}」形式のファイルではありません。", en: "This is not a file of the format “{kind}”."}
stored.bad_value: {ja: "この項目がないか、値が正しくありません。", en: "This is missing, or its value is not valid."}
record.edited: {ja: "記録の中身が書き換えられているため、開けません。", en: "The record has been altered, and cannot be opened."}
record.unfinished: {ja: "まだ終わっていない対戦は、公開情報（--as public）でのみ再生できます。", en: "An unfinished game replays only as the public saw it (--as public)."}
