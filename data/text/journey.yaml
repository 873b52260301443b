profiles.campaign: {ja: キャンペーン, en: Campaign}
profiles.size: {ja: "作戦は全{n}件。{points}ポイントで出発します。", en: "{n} missions. You start with {points} points.", en1: "One mission. You start with {points} points."}

league.tab.journey: {ja: 旅路, en: Journey}
league.tab.pilots: {ja: 隊員, en: Crew}
league.set_out: {ja: この作戦に向かう, en: Take this mission}
league.closed: {ja: 別の道を選びました, en: You took another road}
league.fork: {ja: 勝つと、ほかの分かれ道は閉じます, en: A win closes the other road}
league.opens: {ja: 勝つと市場に並ぶもの, en: A win puts on sale}
league.rematch.words: {ja: 再戦は報酬が少なく、続けるとさらに減ります。戦利品はなく、経験もわずかです。, en: "A rematch pays less, and less again in a row. It leaves no salvage, and teaches little."}
league.you.challenger: {ja: あなたは挑戦側, en: You challenge}
league.you.defender: {ja: あなたは防衛側, en: You defend}
league.score_share: {ja: 得点から, en: Of your score}
league.note.limit: {ja: "このままでは出撃できません。{fault}", en: "It cannot go as it is. {fault}"}
league.note.unarmed: {ja: 武器のない機体があります。格納庫で積みましょう。, en: A unit has no weapon. Give it one in the hangar.}
league.note.spares: {ja: 使っていないカードがあります。格納庫で部隊に加えられます。, en: "Some cards are lying unused. The hangar adds them to the squad."}
league.difficulty: {ja: 難易度, en: Difficulty}
league.difficulty.easy: {ja: やさしい, en: Easy}
league.difficulty.normal: {ja: ふつう, en: Normal}
league.difficulty.hard: {ja: むずかしい, en: Hard}
league.difficulty.words: {ja: "報酬 {pay}%、敵の技能 {attack}。対戦の合間に変えられます。", en: "Pay {pay}%, enemy skill {attack}. It can be changed between battles."}
league.later: {ja: あとで決める, en: Decide later}
league.talk: {ja: "{title}", en: "{title}"}
league.talk.on: {ja: 次へ, en: Go on}
stakes.story: {ja: ここを指すと、作戦の説明が出ます, en: Point here for the briefing}

debrief.first_win.words: {ja: "{enemy}を破りました。先へ進めます。", en: "You have beaten {enemy}. The road ahead is open."}
debrief.ended.words: {ja: "{enemy}を破りました。{name}の旅も、ここが終着です！", en: "You have beaten {enemy}. {name} has reached the journey's end!"}
debrief.for_score: {ja: 得点からの報酬, en: From your score}
debrief.experience: {ja: 経験, en: Experience}
debrief.mourned: {ja: "{names}は、帰ってきませんでした。", en: "{names} did not come back."}
debrief.merit: {ja: "{name}（撃破{n}）", en: "{name} ({n} kills)", en1: "{name} (1 kill)"}
debrief.opened: {ja: "市場に入荷：{cards}", en: "Now in the shop: {cards}"}

shop.new: {ja: 新入荷, en: New}
shop.sell: {ja: "売る（+{n}pt）", en: "Sell (+{n} pt)"}
shop.sell.none: {ja: 売る, en: Sell}
shop.sell.tip: {ja: 売れるのは、部隊で使っていないカードだけです。, en: Only a card that the squad is not using can be sold.}
shop.return: {ja: "返品（+{n}pt）", en: "Return (+{n} pt)"}
shop.undo: {ja: 取り消す, en: Undo}
shop.undo.tip: {ja: 売り買いは、次の対戦まで取り消せます。, en: A purchase or a sale can be undone until the next battle.}
shop.undo.purchase: {ja: "取り消す：{name}", en: "Undo: {name}"}
shop.undo.sale: {ja: "取り戻す：{name}", en: "Take back: {name}"}
shop.not_yet: {ja: "「{mission}」に勝つと入荷します。", en: "It is sold once you have won “{mission}”."}
shop.rival: {ja: "「{mission}」で破れば、{name}を雇えます。", en: "{name} can be hired once beaten at “{mission}”."}
shop.never: {ja: "{name}は売り物ではありません。", en: "{name} is not for sale."}
shop.dead: {ja: "{name}は戦死しました。", en: "{name} has died."}
shop.in_use: {ja: "{name}は部隊で使っています。先に格納庫で外してください。", en: "{name} is in use. Take it off in the hangar first."}
shop.gone: {ja: "{name}が手元にないので、取り消せません。", en: "That cannot be undone without {name}."}
shop.fits.free: {ja: "空きに積める：{names}", en: "Fits a free hardpoint on: {names}"}
shop.fits.instead: {ja: "積み替えなら：{names}", en: "In place of another card on: {names}"}
shop.fits.frames: {ja: "乗りこなせる機体：{names}", en: "Skilled in your: {names}"}
shop.fits.pilots: {ja: "乗りこなせるパイロット：{names}", en: "Your pilots skilled in it: {names}"}
shop.fits.no_equipment: {ja: 手持ちのどの機体にも積めません。, en: It fits none of your frames.}
shop.fits.no_pilot: {ja: 手持ちの機体には、どれも不慣れです。, en: Skilled in none of your frames.}
shop.fits.no_frame: {ja: 乗りこなせるパイロットがいません。, en: None of your pilots is skilled in it.}

salvage.title: {ja: 戦利品, en: Salvage}
salvage.words: {ja: "敵が残していったものから、{n}枚を選んで持ち帰れます。", en: "Take {n} of the cards that the enemy left.", en1: Take one of the cards that the enemy left.}
salvage.pick: {ja: クリックか矢印キーで、カードを選んでください。, en: "Pick a card with a click, or with the arrows."}
salvage.take: {ja: "{name}を持ち帰る", en: "Take: {name}"}
salvage.wreck: {ja: "大破・修理{n}pt", en: "Wreck: {n} pt to mend"}
salvage.rare: {ja: 市場にない品, en: Not in the shop}
salvage.worth: {ja: "市場では{n}pt", en: "{n} pt in the shop"}

pilots.note: {ja: "経験は、出撃で+{battle}、勝利で+{win}、撃破ごとに+{kill}。", en: "Experience: +{battle} for a battle, +{win} for a win, +{kill} for each kill."}
pilots.record: {ja: "出撃{battles}・勝利{wins}・撃破{kills}", en: "Battles {battles}, wins {wins}, kills {kills}"}
pilots.kills: {ja: "撃破 {n}", en: "{n} kills", en1: 1 kill}
pilots.seat: {ja: "{where}・コスト{n}", en: "{where} · cost {n}"}
pilots.reserve: {ja: 控え, en: In reserve}
pilots.no_rank: {ja: 階級なし, en: No rank yet}
pilots.promote: {ja: 昇進, en: Promote}
pilots.name: {ja: 名付ける, en: Name}
pilots.name.title: {ja: パイロットの名前, en: A name for the pilot}
pilots.let_go: {ja: 除隊, en: Let go}
pilots.let_go.tip: {ja: 契約金の一部が戻ります。次の対戦までは、市場で取り消せます。, en: Part of the fee comes back. The shop can undo it until the next battle.}
promotion.title: {ja: "{name}が「{rank}」に昇進！　どちらを伸ばしますか？", en: "{name} makes {rank}! Choose a gain."}
promotion.cost: {ja: "コスト {was} → {now}（部隊 {total} / {limit}）", en: "Cost {was} → {now} (squad {total} / {limit})"}
memorial.title: {ja: 慰霊碑, en: Memorial}
memorial.empty: {ja: まだ、だれの名前も刻まれていません。, en: No name is carved here yet.}
memorial.where: {ja: "第{n}戦、{where}", en: "Battle {n}, {where}"}

ending.title: {ja: 旅の終わり, en: The ending}
ending.call: {ja: 本戦制覇！, en: "Journey's end!"}
ending.words: {ja: "{name}は「{campaign}」を戦い抜きました。", en: "{name} has fought through “{campaign}”."}
ending.survivors: {ja: たどり着いた仲間, en: Those who came through}
ending.dead: {ja: 戦死者, en: The dead}
