version: 1
name: {ja: カゲロウ狩り, en: The Hunt for Mayfly}
map: ghost-hunt.tmx
briefing:
  ja: 盗賊カゲロウが、町の水門の鍵を盗んで旧市街に逃げ込んだ。夜明けまでに見つけ出して撃破しろ。やつの機体はセンサーにほとんど映らず、すぐそばに寄るか索敵するまで正体がわからない。機影のうち二つは手下のおとりだ。町の人の知らせに耳を傾けろ。
  en: The thief Mayfly has stolen the key to the town's sluice and gone to ground in the old quarter. Find and destroy that machine before dawn. It barely shows on sensors, and stays a blip until you scan it or come very close. Two of the blips are decoys. Listen to what the townspeople tell you.
rules: {turns: 9}
challenger:
  squad: watch.yaml
defender:
  squad: gang.yaml
  player: veteran
goals:
  caught:
    winner: challenger
    text: {ja: カゲロウを見つけて撃破する。, en: Find and destroy Mayfly.}
    when: {destroyed: {side: defender, unit: Mayfly}}
  scattered:
    winner: defender
    text: {ja: 自警団を2機撃破する。, en: Destroy two of the watch.}
    when: {destroyed: {side: challenger, count: 2}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: 手分けして路地を当たろう。機影が出たら、撃つ前にまず索敵だよ。, en: "Let's split up and try the alleys. If you get a blip, scan it first."}
      face: mina
      to: challenger
  - when: {sighted: {side: defender, unit: Mayfly}}
    say:
      text: {ja: へえ、よく見つけたな。だが、捕まえられるかな？, en: "So you found me. Now see if you can catch me."}
      face: jin
  - when: {turn: 8}
    say: {ja: 一番鶏が鳴きました。夜明けまであと2ターンです。, en: The first cock crows. Two turns until dawn.}

  # On turns 2 and 5, somebody tells the watch which quarter Mayfly is in.
  - when: {turn: 2, not: {flag: first-tip}, in_area: {area: inns, side: defender, unit: Mayfly}}
    say:
      text: {ja: 北西の宿屋の裏を、何かが走っていったよ！, en: "Something just ran behind the inns, up in the north-west!"}
      face: pip
      to: challenger
    set: first-tip
  - when: {turn: 2, not: {flag: first-tip}, in_area: {area: bazaar, side: defender, unit: Mayfly}}
    say:
      text: {ja: 北東の市場で、屋台がひっくり返されたよ！, en: "Somebody's knocked over a stall at the bazaar, in the north-east!"}
      face: pip
      to: challenger
    set: first-tip
  - when: {turn: 2, not: {flag: first-tip}, in_area: {area: gardens, side: defender, unit: Mayfly}}
    say:
      text: {ja: 南西の池のほとりに、大きな足跡があるよ！, en: "There are big footprints by the pond, in the south-west!"}
      face: pip
      to: challenger
    set: first-tip
  - when: {turn: 2, not: {flag: first-tip}, in_area: {area: old wall, side: defender, unit: Mayfly}}
    say:
      text: {ja: 南東の古い壁のあたりで、犬が吠えてるよ！, en: "The dogs are barking by the old wall, in the south-east!"}
      face: pip
      to: challenger
    set: first-tip
  - when: {turn: 5, not: {flag: second-tip}, in_area: {area: inns, side: defender, unit: Mayfly}}
    say:
      text: {ja: 北西だよ！ 宿屋の窓の前を、影が横切った！, en: "North-west! A shadow just crossed the inn's windows!"}
      face: pip
      to: challenger
    set: second-tip
  - when: {turn: 5, not: {flag: second-tip}, in_area: {area: bazaar, side: defender, unit: Mayfly}}
    say:
      text: {ja: 北東だよ！ 風もないのに、市場の灯籠が揺れてる！, en: "North-east! The bazaar's lanterns are swinging, and there's no wind!"}
      face: pip
      to: challenger
    set: second-tip
  - when: {turn: 5, not: {flag: second-tip}, in_area: {area: gardens, side: defender, unit: Mayfly}}
    say:
      text: {ja: 南西だよ！ 池の鳥がいっせいに飛び立った！, en: "South-west! All the birds just flew up from the pond!"}
      face: pip
      to: challenger
    set: second-tip
  - when: {turn: 5, not: {flag: second-tip}, in_area: {area: old wall, side: defender, unit: Mayfly}}
    say:
      text: {ja: 南東だよ！ 古い壁のほうから、油のにおいがする！, en: "South-east! I can smell engine oil by the old wall!"}
      face: pip
      to: challenger
    set: second-tip
