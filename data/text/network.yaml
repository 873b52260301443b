cli.host: {ja: "ウィンドウを開かずに、通信対戦の審判を務める", en: "referee a game between machines, without a window"}
cli.host.resume: {ja: "このセーブの続きを、同じリンクで始める", en: "go on from this save, with the same links"}
cli.host.bind: {ja: "待ち受けるアドレス（省くと、このコンピューターの中だけ）", en: "the address to listen on (default: this computer only)"}
cli.host.port: {ja: "ポート番号（省くと47470か、セーブにある番号。0なら空いている番号）", en: "the port (default: 47470, or the save's; 0 picks a free one)"}
cli.host.linger: {ja: "決着のあと、不在の席が記録を取りに来るのを待つ秒数（省くと{n}）", en: "how long to wait after the end, for an absent seat to fetch the record (default: {n})"}
cli.host.json: {ja: "リンクとセーブの場所を1行のJSONで書き出す", en: "print the links and the save's path as one line of JSON"}
cli.join: {ja: "通信対戦の席に着く", en: "take a seat at a game on another machine"}
cli.join.link: {ja: "ホストから届いたリンク（ws:// か wss://）", en: "the link that the host sent (ws:// or wss://)"}
cli.join.squad: {ja: "持ち込む部隊かチームの名前かファイル", en: "the name or file of the squad or team to bring"}
cli.join.player: {ja: "ウィンドウを開かずに、このAIか module:Class に任せる", en: "play it without a window, with this computer player or module:Class"}
cli.join.json: {ja: "結果を1行のJSONで書き出す（--player と一緒に）", en: "print the result as one line of JSON (with --player)"}

net.bad_link: {ja: "リンクではありません。ws:// か wss:// で始まるリンクを、最後まで貼り付けてください。", en: "This is not a link. Paste all of one that begins with ws:// or wss://."}
net.bad_port: {ja: "0から65535までの数にしてください", en: "must be a number from 0 to 65535"}
net.cannot_listen: {ja: "{address} のポート{port}で待ち受けられません（{detail}）。同じ対戦がほかで開いていないか確かめてください。", en: "Cannot listen on {address}, port {port} ({detail}). See whether a game is already open there."}
net.in_the_save: {ja: "--{option} はセーブで決まっているため、--resume と一緒には使えません。", en: "--{option} is settled by the save, and cannot go with --resume."}
net.not_hosted: {ja: "通信対戦のホストのセーブではありません。", en: "This is not the save of a hosted game."}
net.json_needs_player: {ja: "--json は --player と一緒に使います。", en: "--json goes with --player."}
net.link.challenger: {ja: "挑戦側のリンク", en: "Challenger's link"}
net.link.defender: {ja: "防衛側のリンク", en: "Defender's link"}
net.link.public: {ja: "観戦用のリンク", en: "Onlookers' link"}
net.saved_in: {ja: "セーブ: {file}（続きは --resume で）", en: "Save: {file} (go on with --resume)"}
net.record_in: {ja: "記録: {file}", en: "Record: {file}"}
net.won: {ja: "{side}の勝ちです。", en: "The {side} wins."}
net.drawn: {ja: "引き分けです。", en: "It is a draw."}
net.owed: {ja: "{side}はまだ記録を受け取っていません。渡すには --resume {file} でもう一度開いてください。", en: "The {side} has not fetched the record. To offer it again, use --resume {file}."}

net.said: {ja: "{words}", en: "{words}"}
net.wrong_token: {ja: "ホストはこのリンクの席を知りません。リンクが欠けているか、別の対戦が開いています。", en: "The host has no seat with this link. It is cut short, or another game is open there."}
net.versions: {ja: "通信の版が違います（ホストは{host}、参加側は{guest}）。古いほうを更新してください。", en: "The protocol versions differ: the host has {host}, and the guest {guest}. Update the older one."}
net.replaced: {ja: "同じリンクで別の画面が席に着いたため、こちらは切断されました。", en: "Another screen has taken this seat with the same link, so this one has been dropped."}
net.malformed: {ja: "ホストが読めないメッセージを送ったため、切断されました。", en: "The host could not read a message, and has closed the connection."}
net.no_hello: {ja: "最初のメッセージが時間内に届きませんでした。", en: "The first message did not come in time."}
net.flooding: {ja: "メッセージが多すぎるため、いったん切断されました。", en: "Too many messages: the connection has been closed for now."}
net.old_decision: {ja: "その判断は、もう済んでいます。", en: "That is not the decision that is open now."}
net.no_command: {ja: "このルールにはない指示です。", en: "These rules have no such command."}
net.too_many_choices: {ja: "続けて{n}回選んだため、もう置き直せません。", en: "After {n} choices in a row, nothing more may be moved again."}
net.only_watching: {ja: "観戦用のリンクでは、対戦に加われません。", en: "An onlooker's link can only watch."}
net.squad_is_given: {ja: "このシナリオでは部隊が決まっていて、持ち込めません。", en: "This scenario gives the side its squad, so none can be brought."}
net.squad_too_large: {ja: "送れる部隊のファイルは{kb} kBまでです。", en: "A squad's file can be sent only up to {kb} kB."}
net.bad_host: {ja: "ホストから、読めないデータか上限を超えるデータが届いたため、切断しました。", en: "The host sent something that makes no sense or is past a limit, so the connection has been closed."}
net.certificate: {ja: "ホストの証明書を確かめられません（{detail}）。", en: "The host's certificate cannot be trusted ({detail})."}
net.no_answer: {ja: "{place} のホストが応答しません。", en: "No host answers at {place}."}
