# What the referee tells of each event. A line about a unit begins with its name.
sum.with_terms: {ja: "{total}（{terms}）", en: "{total} ({terms})"}
told.heading: {ja: "{map}の戦闘（視点：{viewer}）", en: "The battle of {map} (view: {viewer})"}
told.squad: {ja: "{mark} {side}：{squad}", en: "{mark} {side}: {squad}"}
told.units: {ja: "{n}機", en: "{n} units", en1: "1 unit"}
told.called.obstacles: {ja: "{side}、障害物をどうぞ。", en: "{side}, your obstacles, please."}
told.called.deployment: {ja: "{side}、配置をどうぞ。", en: "{side}, please deploy."}
told.called.movement: {ja: "移動カウント{count}。{side}、どうぞ。", en: "Movement count {count}. {side}, please."}
told.called.action: {ja: "行動カウント{count}。{side}、どうぞ。", en: "Action count {count}. {side}, please."}
told.obstacle: {ja: "{card}を{cell}に設置。", en: "{card} placed at {cell}."}
told.deployed: {ja: "{name}を{cell}に配置。", en: "{name} deploys at {cell}."}
told.turn: {ja: "第{turn}ターンを始めます（全{last}ターン）。", en: "Turn {turn} of {last} begins."}
told.report: {ja: "接触報告：{contacts}。", en: "Contacts: {contacts}."}
told.no_contact: {ja: "接触報告：敵影はありません。", en: "No contacts."}
told.blips: {ja: "機影 {cells}", en: "{n} blips ({cells})", en1: "a blip at {cells}"}
told.came_round: {ja: "{name}の{pilot}が目を覚ましました。", en: "{name}: {pilot} comes round."}
told.enemy_blip: {ja: 機影, en: blip}
told.blip_of: {ja: "{side}の機影", en: "{side}'s blip"}
told.blip_moved: {ja: "{blip}が{start}から{cell}へ動きました。", en: "A {blip} moves from {start} to {cell}."}
told.identified: {ja: "{name}を{cell}で識別。", en: "{name} is identified at {cell}."}
told.blip: {ja: "{cell}に{blip}です。", en: "A {blip} appears at {cell}."}
told.blurred: {ja: "{name}は{cell}で機影に戻りました。", en: "{name} is only a blip now, at {cell}."}
told.lost: {ja: "{name}を{cell}で見失いました。", en: "{name} was last seen at {cell}."}
told.blip_lost: {ja: "{cell}で{blip}が消えました。", en: "The {blip} at {cell} fades."}
told.moved: {ja: "{name}が{cell}へ機動。", en: "{name} manoeuvres to {cell}."}
told.dashed: {ja: "{name}が{cell}へ直進。", en: "{name} dashes to {cell}."}
told.blocked: {ja: "{name}は見えない機体に行く手を阻まれました。", en: "{name} is stopped short by a hidden unit."}
told.stayed: {ja: "{name}はその場で待機。", en: "{name} stays."}
told.passed: {ja: "{name}は何もしません。", en: "{name} passes."}
told.evaded: {ja: "{name}は回避行動（回避＋{bonus}）。", en: "{name} evades (evasion +{bonus})."}
told.scanned: {ja: "{name}が機影をスキャン。", en: "{name} scans a blip."}
told.pair: {ja: "{attacker} → {target}", en: "{attacker} → {target}"}
told.summary: {ja: "【{outcome}】{pair}（{weapon}）", en: "[{outcome}] {pair} ({weapon})"}
outcome.declared: {ja: 攻撃, en: Attack}
outcome.missed: {ja: 外れ, en: Miss}
outcome.hit: {ja: 命中, en: Hit}
outcome.unhurt: {ja: 無傷, en: Unhurt}
outcome.guarded: {ja: ガード, en: Guarded}
outcome.sacrificed: {ja: 身代わり, en: Card lost}
outcome.damaged: {ja: "耐久−{loss}", en: "Hurt −{loss}"}
outcome.knocked_out: {ja: "気絶 −{loss}", en: "KO −{loss}"}
outcome.destroyed: {ja: 撃破, en: Destroyed}
told.attack:
  ja: "{name}が{weapon}で{target}を攻撃。攻撃力{value}、回避{evasion}、威力{power}。"
  en: "{name} attacks {target} with its {weapon}. Attack {value}, evasion {evasion}, weapon damage {power}."
told.aimed:
  ja: "{name}が{weapon}で{target}の{location}を狙います。攻撃力{value}、回避{evasion}、威力{power}。"
  en: "{name} aims its {weapon} at {target} ({location}). Attack {value}, evasion {evasion}, weapon damage {power}."
told.faces: {ja: "{total}（{faces}）", en: "{total} ({faces})"}
told.or: {ja: "か", en: " or "}
told.evasion_roll: {ja: "{name}の回避の出目は{faces}。回避は{evasion}。", en: "{name} rolls {faces} to evade: evasion {evasion}."}
told.hit:
  ja: "攻撃力{value}＋出目{faces}−回避{evasion}＝差{margin}で命中。差{margin}×威力{power}÷10でダメージ{damage}。"
  en: "Attack {value} + roll {faces} − evasion {evasion} = margin {margin}: a hit. {margin} × {power} ÷ 10 is damage {damage}."
told.miss:
  ja: "攻撃力{value}＋出目{faces}−回避{evasion}＝{margin}。外れです。"
  en: "Attack {value} + roll {faces} − evasion {evasion} = {margin}: a miss."
told.location: {ja: "部位の出目は{faces}、{location}です。", en: "The location roll is {faces}: {location}."}
told.struck: {ja: "{name}の{location}。{terms}＝貫通{total}。", en: "{name} is struck ({location}): {terms} = penetration {total}."}
told.guarded:
  ja: "{name}は{location}を{shield}でガード。{terms}＝貫通{total}。"
  en: "{name} guards ({location}) with its {shield}: {terms} = penetration {total}."
told.sacrificed: {ja: "{name}は{cards}を身代わりに。機体は無傷です。", en: "{name} sacrifices its {cards}, and takes no damage."}
told.consumed: {ja: "{name}は{cards}を使い切りました。", en: "{name} has used up its {cards}."}
told.damaged: {ja: "{name}の耐久は{before}から{after}に。", en: "{name}'s durability falls from {before} to {after}."}
told.knocked_out:
  ja: "{name}の{pilot}は第{until}ターンの終わりまで気絶（貫通{penetration}、耐久力{endurance}）。"
  en: "{name}: {pilot} is knocked out until the end of turn {until} (penetration {penetration}, endurance {endurance})."
told.destroyed: {ja: "{name}、撃破。乗員は脱出しました。", en: "{name} is destroyed. Everyone aboard escapes."}
told.destroyed_dead: {ja: "{name}、撃破。{pilots}は戦死しました。", en: "{name} is destroyed. Killed: {pilots}."}
told.turn_over: {ja: "第{turn}ターン終了。", en: "Turn {turn} ends."}
told.turn_ended:
  ja: "第{turn}ターン終了。得点は{challenger}（目標＋{challenger_gain}）対{defender}（目標＋{defender_gain}）。"
  en: "Turn {turn} ends. The score is {challenger} to {defender}, of which this turn's objectives gave {challenger_gain} and {defender_gain}."
told.turn_ended.no_gain: {ja: "第{turn}ターン終了。得点は{challenger}対{defender}。", en: "Turn {turn} ends. The score is {challenger} to {defender}."}
told.ended.leader: {ja: "{loser}のリーダーが倒れました。{winner}の勝ちです。", en: "The {loser}'s leader has fallen. The {winner} wins."}
told.ended.concession: {ja: "{loser}が投了しました。{winner}の勝ちです。", en: "The {loser} concedes. The {winner} wins."}
told.ended.score:
  ja: "最終ターンが終わりました。挑戦側{challenger}、防衛側{defender}で、{winner}の勝ちです。"
  en: "The last turn is over. Challenger {challenger}, defender {defender}: the {winner} wins."
told.ended.tie:
  ja: "最終ターンが終わりました。挑戦側{challenger}、防衛側{defender}の同点です。同点のときは{winner}の勝ちです。"
  en: "The last turn is over. Challenger {challenger}, defender {defender}: the scores are level, and the {winner} wins a tie."
