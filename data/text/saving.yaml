# A game that is not on the disk
menu.leave.saved: {ja: 自動でセーブ済みです。「つづきから」で再開できます。, en: "It is saved, and “Continue” takes it up again."}
menu.leave.unsaved: {ja: 席を立つ（セーブできていません）, en: Leave the table (NOT saved)}
unsaved.title: {ja: この対戦はセーブできていません, en: This game is not saved}
unsaved.words:
  ja: "{folder} に書き込めません（{detail}）。このまま離れると、最後にセーブできたところから先は失われます。空きを作ってもう一度試すか、別の場所にセーブしてください。"
  en: "{folder} cannot be written to ({detail}). If you leave now, all since the last good save is lost. Make room and try again, or save it somewhere else."
unsaved.league:
  ja: "{folder} に書き込めません（{detail}）。本戦の対戦はここにしかセーブできません。空きを作ってもう一度試してください。このまま離れると、最後にセーブできたところからの再開になります。"
  en: "{folder} cannot be written to ({detail}), and a league battle can be kept nowhere else. Make room and try again. If you leave now, it will go on from its last good save."
unsaved.place: {ja: 別の場所：フォルダーを選ぶか、入力するか、このウィンドウにドロップしてください。, en: "Another place: pick a folder, type one, or drop one on this window."}
unsaved.give_up: {ja: セーブせずに離れる, en: Leave without saving}
unsaved.again: {ja: もう一度試す, en: Try again}
unsaved.save_there: {ja: この場所にセーブ, en: Save there}
unsaved.saved: {ja: 別の場所にセーブしました, en: Saved in another place}
unsaved.saved.words:
  ja: "{file}\n「つづきから」やセーブの一覧には出ません。再開するには、このファイルをゲームのウィンドウにドロップしてください。"
  en: "{file}\n“Continue” and the list of saves do not know of it. To play on, drop this file on the game's window."

# After an unforeseen error
mishap.title: {ja: 思わぬエラーが起きました, en: Something went wrong}
mishap.words: {ja: 申し訳ありません。開いていた画面を閉じました。, en: We are sorry. The screen that you were on has been closed.}
mishap.saved:
  ja: "対戦は最後の手までセーブしてあります。「つづきから」で再開できます。\nセーブの場所：{saves}"
  en: "Your game is saved up to its last decision, and “Continue” takes it up again.\nSaves: {saves}"
mishap.unsaved: {ja: 対戦はセーブできていません。次の画面でセーブし直せます。, en: Your game could not be saved. The next screen lets you try again.}
mishap.log: {ja: "エラーの記録：{log}", en: "The error's log: {log}"}
mishap.no_log: {ja: エラーの記録は書き込めませんでした。, en: The error's log could not be written.}

# A damaged save
backup.title: {ja: このセーブは開けません, en: This save cannot be opened}
backup.words: {ja: "{cause}\nひとつ前の控えは無事です。そこから再開しますか？", en: "{cause}\nIts backup, the copy before it, is sound. Go on from there?"}
backup.open: {ja: 控えを開く, en: Open the backup}
