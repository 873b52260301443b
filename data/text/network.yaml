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

player.remote: {ja: 通信, en: Guest}
title.host: {ja: 通信で招く, en: Host}
title.host.tip: {ja: "卓を用意して、リンクを友だちに送ります。それぞれ自分の画面で戦えます。", en: "Lay a table, and send a friend its link. Each of you plays on your own screen."}
title.join: {ja: 通信で参加, en: Join}
title.join.tip: {ja: "友だちから届いたリンクを貼り付けて、その卓に着きます。", en: "Paste the link that a friend has sent, and sit down at their table."}
net.title: {ja: 通信対戦, en: Two screens}
net.note: {ja: "途中で閉じても、「つづきから」で同じ席に戻れます。", en: "Close it whenever you like: “Continue” leads back to your seat."}
net.host.what: {ja: どれで対戦しますか？, en: What will you host?}
net.host.battle: {ja: 戦闘, en: A battle}
net.host.duel: {ja: R-Gear 決闘, en: An R-Gear duel}
net.offered: {ja: "相手が部隊を持ち込まないときは、下の部隊で戦います。", en: "A guest who brings no squad gets the one below."}
net.table.open_contacts.line: {ja: 未発見の機体と機影の正体を隠します。, en: Hides what is undetected.}
net.table.full_fog.line: {ja: 敵に何が見えているかも隠します。, en: Also hides what your enemy sees.}
net.table.no_fog.line: {ja: 何も隠しません。待ち伏せもありません。, en: "Hides nothing, so there are no ambushes."}
net.join.title: {ja: 届いたリンクで参加する, en: Join with a link}
net.join.words: {ja: "ws:// か wss:// で始まるリンクを貼り付けてください。マップやカードは、ホストから届きます。", en: "Paste the link, which begins with ws:// or wss://. The host sends the map and the cards."}
net.join.go: {ja: 参加する, en: Join}
net.paste: {ja: 貼り付け, en: Paste}

net.links: {ja: 招待のリンク, en: Links to send}
net.link.seat: {ja: "これを持つ人がこの席に着きます。相手にだけ送ってください。", en: "Whoever has it has the seat. Send it to that player alone."}
net.link.watch: {ja: "公開情報だけが見えます。", en: "It shows only the public table."}
net.copy: {ja: コピー, en: Copy}
net.copied: {ja: "リンクをコピーしました。", en: "The link has been copied."}
net.not_copied: {ja: "コピーできませんでした。リンクを書き写してください。", en: "It could not be copied. Write the link out instead."}
net.open: {ja: ネットワークに公開する, en: Open it to my network}
net.open.off: {ja: "今は、このコンピューターの中からしかつながりません。同じLANやVPNにいる相手を招くには、公開してからリンクをコピーしてください。", en: "For now, only this computer can connect. To invite somebody on your LAN or VPN, open it first and then copy the link."}
net.open.on: {ja: "同じLANやVPNから、リンクを知る人がつながります。ファイアウォールに聞かれたら許可してください。通信は暗号化されません。", en: "Anybody on your LAN or VPN who has a link can connect. Allow it if a firewall asks. The connection is not encrypted."}
net.address: {ja: "アドレス: {address}", en: "Address: {address}"}
net.address.tip: {ja: "リンクに入れる、このコンピューターのアドレスです。VPNを使うなら、そのアドレスに変えてください。", en: "This computer's address, as it goes into the links. With a VPN, change it to the VPN's."}
net.address.ask: {ja: 相手から見た、このコンピューターのアドレス, en: "This computer's address, as your guest knows it"}

net.lobby.connecting: {ja: 接続中…, en: Connecting…}
net.lobby.connecting.words: {ja: "{place} のホストを探しています。ホストが対戦を開けば、自動でつながります。", en: "Looking for the host at {place}. It connects by itself, once the host has the game open."}
net.lobby.failed: {ja: つながりません, en: No seat}
net.lobby.refused: {ja: 持ち込めません, en: Not allowed}
net.lobby.bring: {ja: ようこそ, en: Welcome}
net.lobby.bring.words: {ja: "どの部隊で戦うかを決めてください。決めるまで対戦は始まりません。", en: "Choose what you will field. The game waits until you have."}
net.lobby.given.words: {ja: "準備ができたら知らせてください。それまで対戦は始まりません。", en: "Say when you are ready. The game waits until then."}
net.lobby.waiting: {ja: 相手を待っています, en: Waiting}
net.lobby.waiting.words: {ja: "両方の準備ができたら始まります。", en: "The game begins when both sides are ready."}
net.lobby.invite: {ja: "リンクを送ってください。相手の準備ができたら始まります。", en: "Send your guest the link. The game begins when they are ready."}
net.lobby.laying: {ja: まもなく始まります, en: Both are ready}
net.lobby.laying.words: {ja: "卓を受け取っています。", en: "The table is on its way."}
net.lobby.may_leave: {ja: "始まるまで、このままお待ちください。", en: "There is nothing more to do until it begins."}
net.limits: {ja: "{turns}ターン　{n}機まで　コスト{cost}まで　判断の平均{mean}まで", en: "{turns} turns · up to {n} units · cost {cost} · mean judgement {mean}"}
net.you: {ja: あなた, en: You}
net.other: {ja: 相手, en: The other player}
net.seat.ready: {ja: 準備完了, en: Ready}
net.seat.choosing: {ja: 選んでいます, en: Choosing}
net.seat.absent: {ja: まだ来ていません, en: Not here yet}
net.ready: {ja: これで準備完了, en: I am ready}
net.call_off: {ja: 対戦を取りやめる, en: Call the game off}
net.call_off.words: {ja: "この卓を片付けます。送ったリンクは使えなくなります。", en: "The table is cleared away, and the links that you have sent lead nowhere."}
net.give_up: {ja: この席を手放す, en: Forget this seat}
net.give_up.words: {ja: "セーブの一覧から消します。リンクがあれば、また参加できます。", en: "It goes from your saves. With its link, you could still join again."}
net.bring.own: {ja: 自分で選んで持ち込む, en: Bring my own}
net.bring.offered: {ja: ホストが用意したものを使う, en: "Take the host's offer"}
net.bring.offered.words: {ja: "ホストがこの席に用意したもので戦います。中身はホストも知っています。", en: "You field what the host has laid ready for this seat, and so the host knows what it is."}
net.bring.squad: {ja: 持ち込む部隊（相手の画面には出ません）, en: "Your squad, which the other player is not shown"}
net.bring.team: {ja: 持ち込むチーム, en: Your team}

net.window.turn: {ja: "● あなたの番です — {name}", en: "● Your turn — {name}"}
net.status.yours: {ja: あなたの番です, en: Your turn}
net.status.waiting: {ja: "{name}を待っています", en: "Waiting for {name}"}
net.status.away: {ja: "{name}の番です（今は不在）", en: "Waiting for {name}, who is away"}
net.status.stand_in: {ja: "{name}の代わりにAIが考えています", en: "The AI is playing for {name}"}
net.status.lost: {ja: ホストが不在です。自動でつなぎ直します, en: The host is away. Reconnecting…}
net.status.failed: {ja: 切断されました, en: Disconnected}
net.status.unsaved: {ja: ホストがセーブできていません, en: The host cannot save the game}
net.status.over: {ja: 対戦は終わりました, en: The game is over}
net.status.owed: {ja: 相手はまだ記録を受け取っていません, en: Your guest has yet to fetch the record}
net.chat: {ja: チャット, en: Chat}
net.chat.send: {ja: 送る, en: Send}
net.chat.line: {ja: "{name}「{words}」", en: "{name}: {words}"}
net.recap: {ja: おかえりなさい, en: Welcome back}
net.recap.new: {ja: "留守のあいだの出来事は{n}件です。", en: "{n} things have happened since you left.", en1: "One thing has happened since you left."}
net.recap.none: {ja: "あれから動きはありません。ここまでの流れです。", en: "Nothing has happened since you left. This is how it stood."}
net.recap.go_on: {ja: つづける, en: Go on}
net.recap.watch: {ja: 卓の上で見る, en: Watch it on the table}
net.leave.host: {ja: "あなたが席を立っているあいだ、対戦は止まります。「つづきから」で開けば、相手は同じリンクで戻れます。", en: "The game stands still while you, its host, are away. “Continue” opens it again, with the same links."}
net.leave.title: {ja: 留守のあいだは？, en: While you are away}
net.leave.wait: {ja: 戻るまで待ってもらう, en: The game waits for me}
net.leave.wait.tip: {ja: "設定にある指示だけが続きます。", en: "Only the standing orders in your settings go on."}
net.leave.orders: {ja: 防御などの応答だけAIに任せる, en: The AI gives only my replies}
net.leave.orders.tip: {ja: "攻撃されても相手を待たせません。移動と攻撃は、あなたが戻るまで待ちます。", en: "An attack on you holds nobody up. Your moves and your attacks wait for you."}
net.leave.ai: {ja: すべてAIに任せる, en: The AI plays my side}
net.leave.ai.tip: {ja: "戻ったら、いつでも引き取れます。", en: "You can take it back when you return."}
