cli.file: {ja: "コマンドの代わりにファイルを指定すると、そのファイルを開きます。", en: "Given a file in place of a command, it opens that file."}
