version: 1
name: {ja: 白い干潟, en: The White Flats}
map: ../maps/white-flats.tmx
briefing:
  ja: ウォルト老人の給水車を、干潟の向こうの町まで送り届けろ。給水車は第1ターンに西の野営地で合流する。足は遅く、武器もない。バジルの迫撃砲は廃船越しに届くが、誰かの目に映った相手しか撃てない。
  en: See old Walt's water carrier across the flats to the town. It joins you at the western camp on turn 1, slow and unarmed. Basil's mortar reaches over the hulks, but only at what one of the battery can see.
defender:
  squad: gunners.yaml
  player: veteran
goals:
  delivered:
    winner: challenger
    text:
      ja: 給水車を町まで送り届ける。
      en: Bring the Carrier to the town.
    when: {in_area: {area: town, side: challenger, unit: Carrier}}
  spilt:
    winner: defender
    text:
      ja: 給水車を撃破する。
      en: Destroy the Carrier.
    when: {destroyed: {side: challenger, unit: Carrier}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      ja: 給水車が合流しました。あなたの指示で動きます。
      en: The Carrier has joined you, and moves at your orders.
    arrive: {side: challenger, squad: gunners-barge.yaml, area: camp}
  - when: {turn: 1}
    say:
      face: walt
      to: challenger
      text:
        ja: 四十年、一滴もこぼさず運んできた。今日もそのつもりだよ。
        en: Forty years, and I have never spilt a drop. I don't mean to start today.
  - when: {sighted: {side: challenger, unit: Carrier}}
    say:
      face: basil
      text:
        ja: 目標を確認。風は西から3メートル。計算どおりです。
        en: Target in view. Wind westerly, three metres a second. Just as calculated.
  - when: {destroyed: {side: defender, unit: Spotter}}
    say:
      face: basil
      text:
        ja: 観測手が？ 困ります、それは式に入っていません！
        en: My spotter? But that is not in the equation!
  - when: {turn: 4}
    say:
      ja: 南の廃船の陰で、エンジンがかかりました。
      en: An engine starts behind the southern wreck.
    arrive: {side: defender, squad: gunners-ambush.yaml, area: wrecks}
  - when: {turn: 8}
    say:
      ja: 町の門が閉まるまで、あと2ターンです。
      en: The town shuts its gate in two turns.
