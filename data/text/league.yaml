title.league: {ja: 本戦, en: League}
title.league.tip: {ja: 自分のカードで砂漠を旅します。失ったカードは戻りません。, en: Cross the desert with cards of your own. What you lose stays lost.}

stored.not_written: {ja: "書き込めませんでした（{detail}）。", en: "It could not be written ({detail})."}
stored.control_character: {ja: 文字列に制御文字が入っています。, en: This text has a control character in it.}

profiles.note: {ja: プロフィールごとに、カードとポイントを持ちます。, en: Each profile owns its cards and its points.}
profiles.call: {ja: 本戦へようこそ！, en: For keeps!}
profiles.words: {ja: ここでは、壊れた装備も倒れたパイロットも戻りません。どなたの出場ですか？, en: "Here, what is lost stays lost. Who is entering?"}
profiles.new: {ja: 新しいプロフィール, en: New profile}
profiles.new.words: {ja: "ささやかな部隊と{n}ポイントで、砂漠の旅に出ます。", en: "Set out across the desert, with a modest squad and {n} points."}
profiles.name: {ja: 名前, en: Name}
profiles.first_name: {ja: "隊長{n}", en: "Captain {n}"}
profiles.enter: {ja: このプロフィールで遊ぶ, en: Play}
profiles.rename: {ja: 名前を変える, en: Rename}
profiles.retire: {ja: 引退させる, en: Retire}
profiles.retire.words: {ja: "「{name}」を一覧から外します。ファイルは名前を変えて profiles フォルダーに残します。", en: "“{name}” will be taken off the list. Its file stays in the profiles folder, under another name."}
profiles.hot_seat: {ja: ふたりで本戦, en: Hot-seat battle}
profiles.hot_seat.tip: {ja: 対戦中でないプロフィールがふたつ必要です。結果は両方に残ります。, en: It takes two profiles that are not in a battle. Both bear the result.}
profiles.paused: {ja: 対戦を中断中, en: Battle paused}
profiles.champion: {ja: 本戦制覇, en: Champion}
profiles.record: {ja: 勝-敗, en: Won-lost}
profiles.cards: {ja: カード, en: Cards}
profiles.unreadable: {ja: 開けないプロフィール, en: Cannot be opened}
profiles.restore: {ja: 控えから戻す, en: Restore its spare copy}

league.tab.bay: {ja: 整備場, en: Repairs}
league.tab.shop: {ja: 市場, en: Shop}
league.hangar: {ja: 格納庫, en: Hangar}
league.home: {ja: 本拠地, en: Home map}
league.home.words: {ja: ふたりで本戦の防衛側になると、このマップで迎え撃ちます。, en: "When you defend in a hot-seat battle, it is on this map."}
league.debrief: {ja: 前回の報告, en: Last debrief}
league.resume: {ja: 対戦を再開する, en: Resume the battle}
league.record: {ja: "{wins}勝 {losses}敗", en: "Won {wins}, lost {losses}"}
league.points: {ja: ポイント, en: Points}
league.points.tip: {ja: ポイントは対戦で手に入り、修理と買い物に使います。, en: "Battles earn points. They pay for repairs, cards and recruits."}
league.rematch: {ja: 再戦する, en: Rematch}
league.locked: {ja: まだ道が通じていません, en: The way is not open yet}
league.level: {ja: AIの腕前, en: AI level}
league.units: {ja: 機体数, en: Units}
league.cost: {ja: コスト, en: Cost}
league.if_won: {ja: 勝てば, en: If you win}
league.if_lost: {ja: 負けても, en: If you lose}
league.salvage: {ja: 戦利品, en: Salvage}
league.your_squad: {ja: あなたの部隊, en: Your squad}
league.squad_cost: {ja: "{n}機・コスト {cost} / {limit}", en: "{n} units, cost {cost} / {limit}", en1: "1 unit, cost {cost} / {limit}"}
league.note.paused: {ja: 中断した対戦があります。決着がつくまで、部隊は変えられません。, en: A battle is paused. Nothing can be changed until it is over.}
league.note.ruined: {ja: 出撃できる機体がありません。この貸し出し部隊なら、いつでも無料で使えます。, en: "None of your frames can fight. This basic squad is always yours to borrow, for free."}
league.note.missing: {ja: 定義の見つからないカードは、持ったままですが今は使えません。, en: "Some cards have no definition any more. You keep them, but cannot use them for now."}
league.note.worn: {ja: 損傷や欠員が残っています。整備場で直すか、このまま出るかを決めましょう。, en: "There is damage, or cards are gone. Visit Repairs, or fight as you are."}
league.note.champion: {ja: 旅を終えました！　通らなかった道にも挑めます。, en: The journey is done! The roads you passed by are open too.}
league.note.ready: {ja: 整備は万全です。市場で買ったカードは、格納庫で部隊に加えます。, en: All in good repair. Cards from the shop join the squad in the hangar.}
league.penalty: {ja: "損傷 {n}", en: "Penalty {n}"}
league.penalty.tip: {ja: "このまま出撃すると、機動・移動・防御・回避が{n}されます。", en: "As it is, it fights at {n} to mobility, speed, defence and evasion."}
league.wreck: {ja: 大破, en: Wreck}
league.kind.frame: {ja: 機体, en: Frames}
league.kind.pilot: {ja: パイロット, en: Pilots}
league.kind.equipment: {ja: 装備, en: Equipment}
league.missing: {ja: "定義なし {n}種", en: "{n} cards undefined", en1: 1 card undefined}
league.missing.title: {ja: 定義の見つからないカード, en: Cards with no definition}
league.missing.words: {ja: 次のカードは、どのカードファイルにも見つかりません。プロフィールには残してあり、定義が戻ればまた使えます。, en: "No card file defines these any more. The profile keeps them, and they work again as soon as their definitions are back."}
league.missing.card: {ja: "{kind}：{id} ×{n}", en: "{kind}: {id} ×{n}"}

league.unfit.missing: {ja: この機体の定義が見つかりません。カードは残してあります。, en: This frame has no definition any more. Its cards are kept.}
league.unfit.wreck: {ja: 大破した機体は、修理するまで出撃できません。, en: A wreck cannot be fielded until it is repaired.}
league.unfit.wreck.short: {ja: 修理するまで出撃不可, en: Needs repairs first}
league.unfit.no_pilot: {ja: パイロットのいない機体は出撃できません。, en: A frame without a pilot cannot be fielded.}
league.unfit.no_pilot.short: {ja: パイロットがいません, en: Needs a pilot first}
league.wrecked: {ja: "{name}は大破していて、出撃できません。", en: "{name} is a wreck, and cannot be fielded."}
league.not_owned: {ja: "{name}には、持っていないカードが使われています。", en: "{name} uses a card that the profile does not own."}
league.too_dear: {ja: "{price}ポイント必要ですが、{points}ポイントしかありません。", en: "That takes {price} points, and you have {points}."}
league.undefined: {ja: "「{id}」の定義が見つかりません。", en: "“{id}” has no definition any more."}
league.hired_already: {ja: "{name}はもう部隊にいます。", en: "{name} is with you already."}
league.full: {ja: "持てるのは機体{frames}機、カード{cards}枚までです。", en: "A profile holds at most {frames} frames and {cards} cards."}
league.no_recruit: {ja: この機体に乗れる新人がいません。, en: There is no recruit for this frame.}
league.frozen: {ja: "{name}は対戦の途中です。決着がつくまで変更できません。", en: "{name} is in a battle. Nothing can be changed until it is over."}
league.changed_meanwhile: {ja: "{name}は別のウィンドウで変更されました。確かめてから、もう一度どうぞ。", en: "Another window has changed {name}. Have a look, and try again."}
league.no_map: {ja: "マップ「{name}」が見つかりません。本拠地を選び直してください。", en: "The map “{name}” is not there. Choose another home map."}
league.taken_over: {ja: この対戦は、別のウィンドウで続いています。, en: This battle has gone on in another window.}
league.result_not_saved: {ja: "結果を保存できません（{detail}）。直してから、もう一度押してください。", en: "The result cannot be saved ({detail}). Put that right, and press again."}
league.only_a_copy: {ja: これは本戦の途中の写しです。本戦は、その対戦の自動セーブからしか再開できません。, en: "This is a copy of a league battle, which goes on only from its own autosave."}
league.call_off: {ja: 対戦を無効にする, en: Call the battle off}
league.call_off.words: {ja: "{problem}\n無効にすると、プロフィールは対戦前のままになります。", en: "{problem}\nIf it is called off, its profiles stay as they were before it."}

bay.title: {ja: 整備場, en: Repair bay}
bay.note: {ja: "修理は耐久1につき{n}ポイント。点線のカードは、押すと補充できます。", en: "Repairs take {n} points for each point of durability. Press a dashed card to replace it.", en1: Repairs take a point for each point of durability. Press a dashed card to replace it.}
bay.fielded: {ja: 出撃させる, en: In the squad}
bay.fielded.tip: {ja: 外した機体は戦闘に出ず、傷つくこともありません。, en: "A frame that is left out stays at home, where nothing can harm it."}
bay.repair_one: {ja: "耐久＋1（{n}pt）", en: "Mend 1 ({n} pt)"}
bay.repair_whole: {ja: "全修理（{n}pt）", en: "Mend all ({n} pt)"}
bay.repair_all: {ja: "部隊を修理（{n}pt）", en: "Repair the squad ({n} pt)"}
bay.repair_all.tip: {ja: リーダーから順に、ポイントの続くかぎり直します。, en: "The leader first, for as long as the points last."}
bay.refit_all: {ja: "まとめて補充（{n}pt）", en: "Replace the lost ({n} pt)"}
bay.refit_all.tip: {ja: 空いた席に新人を乗せ、武器、その他の順に、失ったものと同じカードを入れます。予備があれば予備を使います。, en: "Recruits for empty seats, then like for like: weapons, then the rest. Spares are used first."}
bay.replace: {ja: "{name}を{n}ポイントで補充する", en: "Replace {name} for {n} points"}
bay.replace.spare: {ja: "{name}を予備から補充する", en: "Replace {name} with a spare"}
bay.recruit: {ja: "{name}を{n}ポイントで雇って乗せる", en: "Hire and seat {name} for {n} points"}
bay.recruit.spare: {ja: "控えの{name}を乗せる", en: "Seat {name} from the reserve"}

shop.note: {ja: 買ったカードは格納庫で部隊へ。次の対戦までは取り消せます。, en: "Fit cards in the hangar. Deals can be undone until the next battle."}
shop.buy: {ja: "買う（{n}pt）", en: "Buy ({n} pt)"}
shop.hire: {ja: "雇う（{n}pt）", en: "Hire ({n} pt)"}
shop.owned: {ja: 所持数, en: Owned}
shop.price: {ja: 値段, en: Price}

stakes.title: {ja: 出撃前の確認, en: The stakes}
stakes.versus: {ja: "{one} 対 {other}", en: "{one} against {other}"}
stakes.call: {ja: よろしいですか？, en: Ready?}
stakes.words: {ja: 始めたら、決着がつくまで取り消せません。賭けるものを確かめてください。, en: "Once begun, it must be fought to an end. Check your stakes."}
stakes.wait: {ja: 待った！, en: Hold on!}
stakes.begin: {ja: この条件で出撃する, en: Fight for these stakes}
stakes.cards: {ja: "賭けるもの：パイロット{pilots}人、装備{cards}枚（買い直すと{worth}ポイント）、そして機体の耐久。", en: "At stake: pilots ×{pilots}, equipment ×{cards} ({worth} points to replace), and the frames' durability."}
stakes.left_out: {ja: "{n}機は出撃できず、留守番です。", en: " {n} units cannot go.", en1: " 1 unit cannot go."}
stakes.all_aboard: {ja: "賭けるもの：出撃するパイロットと装備のすべて、そして機体の耐久。", en: "At stake: every pilot and card aboard, and the frames' durability."}
stakes.nothing: {ja: 貸し出し部隊なので、自分のカードは何も失いません。, en: "The squad is on loan, so none of your own cards is at stake."}
stakes.basic: {ja: 貸し出し部隊で出る（無料）, en: Field the free basic squad}
stakes.basic.tip: {ja: 弱い部隊で、経験も積めませんが、損失は残りません。, en: "It is weak and your pilots learn nothing, but its losses are not yours."}
stakes.peek: {ja: 表にして見る, en: Turn face up}
stakes.peek.tip: {ja: 相手には、よそを向いていてもらいましょう。, en: Have the other player look away first.}
stakes.term.cards: {ja: 失ったカードは戻らない, en: Lost cards stay lost}
stakes.term.cards.words: {ja: 破壊された装備、使い切った装備、戦死したパイロットは捨てます。, en: "Destroyed and consumed equipment is discarded, and so are dead pilots."}
stakes.term.damage: {ja: 損傷は残る, en: Damage stays}
stakes.term.damage.words: {ja: 大破した機体も手元に残りますが、修理にはポイントが要ります。, en: "Even a wreck stays yours, but only points bring durability back."}
stakes.term.points: {ja: 戦えばポイントになる, en: Fighting pays}
stakes.term.points.words: {ja: 賞金に、得点の一部が加わります。投了すると賞金はありません。, en: A share of your score is added to the prize. Conceding forfeits the prize.}
stakes.term.pause: {ja: やり直しはない, en: No second try}
stakes.term.pause.words: {ja: 席を立っても中断するだけです。セーブは自動セーブのみです。, en: "Leaving only pauses the battle, and it has no save but its autosave."}

debrief.title: {ja: 戦闘報告, en: Debrief}
debrief.won: {ja: 勝利！, en: Victory!}
debrief.lost: {ja: 敗北……, en: Defeat}
debrief.won.words: {ja: "{name}は{enemy}に勝ちました。", en: "{name} has beaten {enemy}."}
debrief.lost.words: {ja: "{name}は{enemy}に敗れました。立て直して、また挑みましょう。", en: "{name} has lost to {enemy}. Patch up, and come again."}
debrief.units: {ja: 出撃した機体, en: The units that fought}
debrief.on_loan: {ja: 出撃した機体（貸し出し部隊）, en: The units that fought (on loan)}
debrief.unharmed: {ja: "耐久 {after} / {full}（被害なし）", en: "Durability {after} / {full}, no new damage"}
debrief.damaged: {ja: "耐久 {before} → {after} / {full}", en: "Durability {before} → {after} / {full}"}
debrief.wrecked: {ja: "大破（耐久 {before} → 0）", en: "Wrecked (durability {before} → 0)"}
debrief.nothing_lost: {ja: 失ったカードはありません, en: No card lost}
debrief.dead: {ja: 戦死, en: Dead}
debrief.destroyed: {ja: 破壊, en: Destroyed}
debrief.consumed: {ja: 消費, en: Consumed}
debrief.dead.tip: {ja: 戦死しました。このカードは失われます。, en: Died. The card is lost.}
debrief.destroyed.tip: {ja: 破壊されたので、捨てます。, en: "Destroyed, and so discarded."}
debrief.consumed.tip: {ja: 使い切ったので、捨てます。, en: "Used up, and so discarded."}
debrief.points: {ja: ポイント, en: Points}
debrief.prize: {ja: 勝利の賞金, en: The winner's prize}
debrief.share: {ja: 敗者の取り分, en: The loser's share}
debrief.earned: {ja: 獲得, en: Earned}
debrief.purse: {ja: 現在の所持ポイント, en: You now have}
debrief.note: {ja: 失ったカードは捨て、損傷は残ります。修理と補充は整備場でできます。, en: "The lost cards are discarded, and the damage stays. The repair bay mends and replaces, for points."}
debrief.on_loan.note: {ja: 貸し出し部隊の損失は、あなたのカードには響きません。, en: "What the basic squad lost was not yours."}
debrief.next: {ja: もうひとりの報告へ, en: The other profile}
debrief.done: {ja: 確認した, en: Carry on}
debrief.result: {ja: 対戦の結果, en: The battle's result}
