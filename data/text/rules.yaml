side.challenger: {ja: 挑戦側, en: Challenger}
side.defender: {ja: 防衛側, en: Defender}
viewer.challenger: {ja: 挑戦側, en: Challenger}
viewer.defender: {ja: 防衛側, en: Defender}
viewer.public: {ja: 公開情報, en: Public}
viewer.referee: {ja: すべて, en: Everything}
player.human: {ja: 人, en: Person}
player.random: {ja: 気まぐれ, en: Random}
player.rookie: {ja: 新兵, en: Rookie}
player.veteran: {ja: 古参, en: Veteran}
player.ace: {ja: エース, en: Ace}

# The terms of sums
term.frame: {ja: 機体, en: frame}
term.equipment: {ja: 装備, en: equipment}
term.abilities: {ja: 能力, en: abilities}
term.overweight: {ja: 重量超過, en: overweight}
term.damaged: {ja: 損傷, en: damaged}
term.pilot: {ja: パイロット, en: pilot}
term.accuracy: {ja: 命中精度, en: accuracy}
term.tracking: {ja: 追随性, en: tracking}
term.skill: {ja: 操舵, en: skill}
term.distance: {ja: 距離, en: distance}
term.aimed: {ja: 部位狙い, en: aimed}
term.cover: {ja: 遮蔽, en: cover}
term.evade: {ja: 回避行動, en: evading}
term.roll: {ja: 出目, en: roll}
term.weapon: {ja: 武器, en: weapon}
term.damage: {ja: ダメージ, en: damage}
term.defence: {ja: 防御, en: defence}
term.armour: {ja: 装甲, en: armour}
term.guard: {ja: 盾, en: guard}
term.destroyed: {ja: 撃破, en: destroyed}
term.crippled: {ja: 半壊, en: crippled}
term.objectives: {ja: 目標, en: objectives}
term.head_start: {ja: 持ち点, en: head start}
sum.term: {ja: "{name}{value}", en: "{name} {value}"}
sum.at_least: {ja: "（最低{n}）", en: " (at least {n})"}
sum.at_most: {ja: "（最高{n}）", en: " (at most {n})"}
sum.plus: {ja: "＋", en: " + "}
sum.minus: {ja: "−", en: " − "}

# A unit's numbers
number.durability: {ja: 耐久, en: Durability}
number.mobility: {ja: 機動, en: Mobility}
number.speed: {ja: 移動, en: Speed}
number.defence: {ja: 防御, en: Defence}
number.evasion: {ja: 回避, en: Evasion}
number.sight: {ja: 視界, en: Sight}
number.sensor: {ja: センサー, en: Sensor}
number.stealth: {ja: ステルス, en: Stealth}
number.capacity: {ja: 積載, en: Capacity}
number.judgement: {ja: 判断力, en: Judgement}
number.endurance: {ja: 耐久力, en: Endurance}
number.skill: {ja: 操舵スキル, en: Skill}
number.attack: {ja: 攻撃力, en: Attack}
number.damage: {ja: 威力, en: Damage}

# Why a command is refused
refusal.not_now: {ja: いまはそれを選べません。, en: That cannot be done just now.}
refusal.not_yours: {ja: ほかの側の代わりには答えられません。, en: A seat cannot answer for another side.}
refusal.referee_rolls: {ja: ダイスは審判が振ります。, en: The referee rolls these dice.}
refusal.faces: {ja: "{low}〜{high}の目を{dice}個入れてください。", en: "Please give {dice} faces, each from {low} to {high}."}
refusal.over: {ja: この対戦は終わっています。, en: This game is over.}
refusal.take_back: {ja: いまは取り消せません。, en: There is nothing to undo.}
refusal.not_called: {ja: その機体の番ではありません。, en: That unit has not been called.}
refusal.no_card: {ja: その障害物カードはありません。, en: There is no such obstacle card.}
refusal.budget: {ja: "費用{cost}ですが、予算は残り{left}です。", en: "That costs {cost}, and you have {left} left."}
refusal.off_board: {ja: 盤からはみ出します。, en: That would go off the board.}
refusal.obstacle_taken: {ja: そこにはもう障害物があります。, en: There is an obstacle there already.}
refusal.obstacle_zone: {ja: 挑戦側の陣地には置けません。, en: Not in the challenger's zone.}
refusal.obstacle_objective: {ja: 目標の上には置けません。, en: Not on an objective.}
refusal.obstacle_area: {ja: 障害物を置ける範囲の外です。, en: That is outside the obstacle area.}
refusal.obstacle_ground: {ja: どの機体も入れる地形にだけ置けます。, en: Only on ground that every frame can enter.}
refusal.obstacle_cuts_off: {ja: 入れなくなるマスができてしまいます。, en: That would cut off a part of the board.}
refusal.obstacle_route: {ja: "{size}×{size}の機体の最後の通り道をふさいでしまいます。", en: "That would close the last route for {size}×{size} units."}
refusal.obstacle_room: {ja: 自分の部隊を配置する場所がなくなります。, en: That would leave no room for your own squad.}
refusal.not_deployed: {ja: "あと{n}機、配置してください。", en: "{n} units are still to be deployed.", en1: "One unit is still to be deployed."}
refusal.outside_zone: {ja: 機体全体を自分の陣地の中に置いてください。, en: The whole unit must stand in your zone.}
refusal.occupied: {ja: そこには別の機体がいます。, en: Another unit stands there.}
refusal.impassable: {ja: この機体はその地形に入れません。, en: This unit cannot enter that ground.}
refusal.no_room_left: {ja: 残りの機体を置く場所がなくなります。, en: That would leave no room for the others.}
refusal.dash: {ja: "移動力{n}の直進では届きません。", en: "That is too far to dash at speed {n}."}
refusal.manoeuvre: {ja: "機動力{n}では届きません。", en: "That is out of reach with mobility {n}."}
refusal.evading: {ja: この機体はもう回避行動をとっています。, en: This unit is evading already.}
refusal.scan: {ja: "センサー{n}の範囲にある機影だけスキャンできます。", en: "Only a blip within sensor {n} can be scanned."}
refusal.no_weapon: {ja: 使える武器がありません。, en: There is no weapon to use.}
refusal.fired: {ja: その武器はこのターン、もう撃ちました。, en: That weapon has fired this turn.}
refusal.not_identified: {ja: 識別した敵だけ攻撃できます。, en: Only an identified enemy can be attacked.}
refusal.no_location: {ja: その機体にその部位はありません。, en: The target has no such location.}
refusal.too_far: {ja: "遠すぎます（距離{distance}、射程{range}）。", en: "Too far: distance {distance}, range {range}."}
refusal.too_near: {ja: "近すぎます（距離{distance}、最短{range}）。", en: "Too close: distance {distance}, least range {range}."}
refusal.no_line: {ja: 視線が通っていません。, en: There is no line of sight.}
refusal.defence: {ja: その受け方はできません。, en: The hit cannot be met that way.}
