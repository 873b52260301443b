cli.file: {ja: "コマンドの代わりにファイルを指定すると、そのファイルを開きます。", en: "Given a file in place of a command, it opens that file."}

opening.open: {ja: ファイルを開く, en: Open a file}
opening.title: {ja: ファイルを開く, en: Open a file}
opening.downloads: {ja: ダウンロード, en: Downloads}
opening.desktop: {ja: デスクトップ, en: Desktop}
opening.documents: {ja: ドキュメント, en: Documents}
opening.home: {ja: ホーム, en: Home}
opening.game: {ja: ゲームのフォルダー, en: The game's folder}
opening.up: {ja: ひとつ上へ, en: Up}
opening.paste: {ja: パスを貼り付ける, en: Paste a path}
opening.no_path: {ja: クリップボードに、ファイルやフォルダーのパスがありません。, en: The clipboard holds no path of a file or a folder.}
opening.none: {ja: "ここには、開けるファイル（{kinds}）がありません。", en: "There is no file to open here ({kinds})."}
opening.unreadable: {ja: "このフォルダーは読めません（{detail}）。", en: "This folder cannot be read ({detail})."}
opening.show_folder: {ja: フォルダーを表示, en: Show the folder}
opening.not_shown: {ja: "フォルダー {folder} を表示できません（{detail}）。", en: "The folder {folder} cannot be shown ({detail})."}
title.open: {ja: 開く, en: Open}
title.open.tip: {ja: マップ、部隊、パック、砦、セーブ、記録のファイルを開きます。, en: "Opens the file of a map, a squad, a pack, a stronghold, a save or a record."}
