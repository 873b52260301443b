# Players' names, and the head-to-head tally.
names.none: {ja: 名前を入れる, en: Enter a name}
names.ask: {ja: "{side}のプレイヤーの名前", en: "{side}: the player's name"}
names.tip: {ja: 名前は記録に残り、次回も使われます。, en: "The name goes on the record, and is remembered for next time."}
names.invitation: {ja: ふたりとも名前を入れると、対戦成績がつきます。, en: Give both players a name to keep a head-to-head tally.}
names.standing: {ja: "対戦成績　{one} {wins} − {losses} {other}", en: "Head to head: {one} {wins} – {losses} {other}"}
names.standing.draws: {ja: "{standing}（引き分け{n}）", en: "{standing} ({n} drawn)"}
names.unreadable: {ja: 対戦成績のファイル（head-to-head.json）を読めません。, en: "The tally, head-to-head.json, cannot be read."}
names.put_aside: {ja: "対戦成績のファイルを読めなかったので、{file} として残し、新しくつけ始めました。", en: "The head-to-head tally could not be read. It is kept as {file}, and a new one has begun."}
names.not_counted: {ja: "この対戦を成績に加えられませんでした。{why}", en: "This game could not be added to the tally. {why}"}
