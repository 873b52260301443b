title.hangar: {ja: 格納庫, en: Hangar}
title.hangar.tip: {ja: カードを組み合わせて、自分の部隊を編成します。, en: Build a squad of your own from the cards.}
hangar.title: {ja: 格納庫, en: Hangar}
hangar.note: {ja: カードをクリックかドラッグして、部隊を編成します。, en: Click or drag cards to build a squad.}

# Buttons
hangar.place: {ja: カードを置く, en: Place the card}
hangar.place_at: {ja: "{spot}に置く", en: "To {spot}"}
hangar.remove: {ja: カードを外す, en: Take off}
hangar.remove_unit: {ja: 機体を外す, en: Remove unit}
hangar.lead: {ja: リーダーに, en: Make leader}
hangar.name: {ja: 名前, en: Name}
hangar.undo: {ja: 元に戻す, en: Undo}
hangar.redo: {ja: やり直す, en: Redo}
hangar.fill: {ja: 残りはおまかせ, en: Fill the rest}
hangar.fill.tip: {ja: いまのカードはそのままに、空いた座席・装備・機体を上限の範囲で埋めます。, en: "Keeps what you have chosen, and adds pilots, equipment and units within the limits."}
hangar.menu: {ja: 部隊…, en: Squad…}
hangar.menu.tip: {ja: 部隊全体についての操作と、記録シートの印刷です。, en: "What can be done with the squad as a whole, and its sheets to print."}
hangar.to_battle: {ja: この部隊で出撃, en: Take it to battle}
hangar.use: {ja: この部隊に決める, en: Use this squad}
hangar.add_unit: {ja: ＋ 機体を加える, en: + Add a unit}
hangar.change_frame: {ja: 機体を替える, en: Change the frame}
hangar.rename_unit: {ja: この機体に名前を付ける, en: Name this unit}
hangar.rename_squad: {ja: 部隊の名前を変える, en: Rename the squad}
hangar.unit_name: {ja: 機体の名前, en: A name for this unit}
hangar.squad_name: {ja: 部隊の名前, en: A name for the squad}

# Files
hangar.open: {ja: ほかの部隊を開く, en: Open another squad}
hangar.new: {ja: 新しい部隊を作る, en: Start a new squad}
hangar.copy: {ja: この部隊を複製する, en: Copy this squad}
hangar.delete: {ja: この部隊を削除する, en: Delete this squad}
hangar.new_name: {ja: 新しい部隊, en: New squad}
hangar.copy_name: {ja: "{name}改", en: "{name} Mk II"}
hangar.own: {ja: "自作・コスト{n}", en: "Yours, cost {n}"}
hangar.ready_made: {ja: "付属・コスト{n}", en: "Ready-made, cost {n}"}
hangar.folder: {ja: "自作の部隊は {folder} にあります。", en: "Your own squads are in {folder}."}
hangar.saved: {ja: "{file} に保存済み", en: "Saved in {file}"}
hangar.failing: {ja: "保存できません（{detail}）", en: "Not saved ({detail})"}
hangar.unsaved: {ja: "この部隊を保存できません（{detail}）。このまま進むと、変更は失われます。", en: "This squad cannot be saved ({detail}). If you go on, your changes will be lost."}
hangar.discard: {ja: 保存せずに進む, en: Go on unsaved}

# The tray
hangar.group.frame: {ja: 機体, en: Frames}
hangar.group.pilot: {ja: パイロット, en: Pilots}
hangar.group.equipment: {ja: 全装備, en: All gear}
hangar.group.weapon: {ja: 武器, en: Weapons}
hangar.group.protection: {ja: 防具, en: Protection}
hangar.group.support: {ja: 補助, en: Support}
hangar.order.set: {ja: 並び：種類順, en: "Sort: by kind"}
hangar.order.cost: {ja: 並び：安い順, en: "Sort: cheapest"}
hangar.order.weight: {ja: 並び：軽い順, en: "Sort: lightest"}
hangar.order.strength: {ja: 並び：強い順, en: "Sort: strongest"}
hangar.order.name: {ja: 並び：名前順, en: "Sort: by name"}
hangar.suited: {ja: この機体に合うものだけ, en: Only what suits this unit}
hangar.suited.tip: {ja: 付けられない装備と、操舵スキルの合わないパイロットを隠します。, en: "Hides equipment that fits nowhere on it, and pilots with no skill in its type."}
hangar.for_spot: {ja: "{spot}に置くカード ×", en: "Cards for {spot} ×"}
hangar.no_cards: {ja: 当てはまるカードがありません。, en: There are no such cards.}
hangar.tag.none_left: {ja: 残りなし, en: None left}
hangar.tag.no_fit: {ja: 置き場所なし, en: Does not fit}
hangar.tag.wrong_skill: {ja: スキル不一致, en: Wrong skill}
hangar.tag.overweight: {ja: "重量超過 機動−{n}", en: "Heavy: Mob −{n}"}

# Cards and sheets
hangar.kind: {ja: "{type} {n}×{n}", en: "{type} {n}×{n}"}
hangar.priced: {ja: "{card}（コスト{n}）", en: "{card} (cost {n})"}
hangar.fits: {ja: "付けられる場所：{types}", en: "Fits: {types}"}
hangar.offers: {ja: "・{type}（追随性{n}）", en: "· {type}, tracking {n}"}
hangar.skills: {ja: "操舵スキル：{skills}", en: "Skill: {skills}"}
hangar.no_skill: {ja: なし, en: none}
hangar.seats: {ja: "座席{n}", en: "{n} seats", en1: 1 seat}
hangar.hardpoints: {ja: "ハードポイント：{types}", en: "Hardpoints: {types}"}
hangar.hardpoint: {ja: "{type}ハードポイント：命中精度は追随性の{n}まで", en: "{type} hardpoint: its tracking caps accuracy at {n}"}
hangar.standard: {ja: "標準装備（コストは別）：{cards}", en: "Comes with, at their own cost: {cards}"}
hangar.short.durability: {ja: 耐久, en: Dur}
hangar.count: {ja: "{n} / {most}機", en: "{n} / {most}"}
hangar.unit: {ja: "{n}番機", en: "unit {n}"}
hangar.seat: {ja: "第{n}席", en: "seat {n}"}
hangar.empty_seat: {ja: 空席（パイロットを乗せる）, en: An empty seat}
hangar.no_pilot: {ja: 無人, en: No pilot}
hangar.no_hardpoint: {ja: 装備不可, en: No hardpoint}
hangar.tracks: {ja: "追随性 {n}", en: "Tracking {n}"}
hangar.fits_here: {ja: 置ける, en: Fits}
hangar.only: {ja: "{type}のみ", en: "{type} only"}
hangar.lost: {ja: "精度−{n}", en: "Acc −{n}"}

# The preview
hangar.as_it_is: {ja: いまの性能, en: As it stands}
hangar.if.equipment: {ja: "{card}を{spot}に付けると", en: "{card} on {spot}"}
hangar.if.pilot: {ja: "{card}を乗せると", en: "With {card} aboard"}
hangar.if.frame: {ja: "機体を{card}に替えると", en: "Rebuilt as {card}"}
hangar.if.unit: {ja: "{card}を加えると", en: "With {card} added"}
hangar.if.without: {ja: "{card}を外すと", en: "Without {card}"}
hangar.if.leader: {ja: "{unit}をリーダーにすると", en: "With {unit} leading"}
hangar.cannot: {ja: "{card}は置けません", en: "{card} cannot go there"}
hangar.weight: {ja: 重量, en: Weight}
hangar.squad_cost: {ja: 部隊コスト, en: Squad cost}
hangar.unit_cost: {ja: この機体のコスト, en: This unit's cost}
hangar.cost_split: {ja: "本体{frame}＋パイロット{pilots}＋装備{equipment}", en: "Frame {frame} + pilots {pilots} + equipment {equipment}"}
hangar.mean_judgement: {ja: 判断力の平均, en: Mean judgement}
hangar.more: {ja: "ほか{n}件（ここを指すと表示）", en: "{n} more: point here to read"}
hangar.ready: {ja: この部隊は出撃できます。, en: The squad is ready to be fielded.}
hangar.nothing_wrong: {ja: 問題はありません。, en: Nothing speaks against it.}
hangar.comes_off: {ja: "{cards}が外れます。", en: "Comes off: {cards}."}
hangar.overweight: {ja: "重量が{n}超過：機動−{mobility}、移動−{speed}。", en: "{n} over capacity: mobility −{mobility}, speed −{speed}."}
hangar.wrong_skill: {ja: "{pilot}の操舵スキルは{frame}に合わず、ボーナスは0です。", en: "{pilot} has no skill for {frame}: the bonus is 0."}
hangar.tracking: {ja: "{card}は追随性{tracking}のため、命中精度−{n}。", en: "{card} loses {n} accuracy to tracking {tracking}."}
hangar.too_deep: {ja: "{card}はほかのカードに載っているため、装備枠は増えません。", en: "{card} offers no hardpoints while another card carries it."}
hangar.unarmed: {ja: 武器がありません。, en: It has no weapon.}

# Refusals and faults
hangar.frame_first: {ja: まず、機体のカードを選んでください。, en: Begin by picking a frame.}
hangar.only_frame: {ja: ここに置けるのは機体のカードだけです。, en: Only a frame goes here.}
hangar.only_pilot: {ja: 座席に置けるのはパイロットだけです。, en: Only a pilot takes a seat.}
hangar.only_equipment: {ja: ハードポイントに付けられるのは装備だけです。, en: Only equipment goes on a hardpoint.}
hangar.none_left: {ja: "{card}はもう残っていません。", en: "You have no {card} left."}
hangar.full: {ja: "部隊は{n}機までです。", en: "A squad has at most {n} units.", en1: A squad has only one unit.}
hangar.own_hardpoint: {ja: カードを、そのカード自身の装備枠には付けられません。, en: A card cannot go on a hardpoint that it offers itself.}
hangar.wrong_type: {ja: "ここは{has}のハードポイントです。{card}は{needs}にしか付けられません。", en: "This hardpoint is {has}, and {card} fits only: {needs}."}
hangar.unit_fault: {ja: "{n}番機：{fault}", en: "Unit {n}: {fault}"}
hangar.no_leader: {ja: リーダーを1機選んでください。, en: Make one unit the leader.}
hangar.short: {ja: "{card}が{n}枚足りません。", en: "{card}: you are {n} short."}
hangar.nothing_to_fill: {ja: 上限の範囲で足せるカードは、もうありません。, en: Nothing more can be added within the limits.}

# Sheets to print
printing.export: {ja: 記録シートを印刷用に書き出す, en: Export the sheets to print}
printing.title: {ja: 記録シート, en: Record sheets}
printing.done: {ja: "A4横に2機ずつ並べたPDFを書き出しました。\n{file}", en: "The sheets are in this PDF, two to an A4 page:\n{file}"}
printing.failed: {ja: "記録シートを書き出せませんでした（{detail}）。", en: "The sheets could not be exported ({detail})."}
printing.frame: {ja: "{frame}・{kind}・コスト{n}", en: "{frame}, {kind}, cost {n}"}
printing.durability: {ja: "耐久 {n} →", en: "Durability {n} →"}
printing.out_until: {ja: 気絶の残りターン, en: Turns knocked out}
printing.reminder:
  ja: "攻撃力＝命中精度＋操舵スキル−距離。差＝攻撃力＋2D6−回避が1以上で命中。ダメージ＝差×威力÷10。＊印の武器の精度は、追随性で頭打ちになった値です。数値は常に働く装備と能力を含み、条件つきのものは含みません。"
  en: "Attack value = accuracy + skill − distance. Margin = attack value + 2D6 − evasion; 1 or more hits. Damage = margin × weapon ÷ 10. ＊ marks accuracy already capped by tracking. The numbers include the equipment and abilities that always hold, but not those that come and go."

# House rules at the table
house.title: {ja: ハウスルール, en: House rules}
house.changed: {ja: "ハウスルール（{n}件変更）", en: "House rules ({n} changed)"}
house.usually: {ja: "ふだんは{n}", en: "usually {n}"}
house.reset: {ja: ふだんの値に戻す, en: Back to the usual}
house.file: {ja: ここでの変更はこの対戦だけのものです。ふだんの値は、自分のフォルダの rules.yaml で変えられます。, en: These hold for this battle only. The usual numbers can be changed in rules.yaml in your folder.}
house.max_units: {ja: 部隊の機数, en: Units in a squad}
house.max_units.note: {ja: 1部隊に入れられる機体の上限です。, en: The most that a side may field.}
house.cost_limit: {ja: コストの上限, en: Cost limit}
house.cost_limit.note: {ja: 機体・パイロット・装備の合計です。, en: "Frames, pilots and equipment together."}
house.mean_judgement: {ja: 判断力の平均の上限, en: Limit on mean judgement}
house.mean_judgement.note: {ja: 部隊のパイロット全員で平均します。, en: Over all the pilots of a squad.}
house.overweight_step: {ja: 重量超過の刻み, en: Overweight step}
house.overweight_step.note: {ja: 積載をこの重さだけ超えるごとに、機動−1・移動−2です。, en: Each started step over capacity costs 1 mobility and 2 speed.}
house.evade_bonus: {ja: 回避行動のボーナス, en: Bonus for evading}
house.evade_bonus.note: {ja: ターンの終わりまで回避に足します。, en: Added to evasion until the turn ends.}
house.turns: {ja: ターン数, en: Turns}
house.turns.note: {ja: 変えると、マップの指定より優先されます。, en: A change here overrules the map.}
house.obstacle_budget: {ja: 障害物の予算, en: Obstacle budget}
house.obstacle_budget.note: {ja: 変えると、マップの指定より優先されます。, en: A change here overrules the map.}
