version: 1
name: {ja: 王墓の谷, en: Valley of Tombs}
map: ../maps/tombs.tmx
briefing:
  ja: 墓守は、谷の奥に据えた2機の迫撃砲を「弔いの鐘」と呼ぶ。岩陰に隠れても砲弾は降ってくる。廃墟を伝って近づき、7ターンのうちに鐘を2機とも黙らせろ。迫撃砲は距離3まで寄れば撃てない。
  en: The wardens call the two mortars at the head of the valley their Bells, and no rock will shelter you from them. Work forward through the ruins, and silence both within seven turns. A mortar cannot fire within three cells.
defender:
  squad: ../squads/ruin-wardens.yaml
  player: veteran
goals:
  silenced:
    winner: challenger
    text:
      ja: 「弔いの鐘」を2機とも撃破する。
      en: Destroy both Bells.
    when: {destroyed: {side: defender, unit: Bell}}
at_the_end: defender
events:
  - when: {turn: 1}
    say:
      face: gantz
      text:
        ja: 鐘を鳴らせ。客人の人数ぶんだ。
        en: Ring the Bells. Once for each of our guests.
  - when: {destroyed: {side: defender, unit: Bell, count: 1}}
    say:
      face: gantz
      text:
        ja: ひとつ止んだか。地下の者、出てこい。
        en: One has fallen silent. You below, come up.
    arrive: {side: defender, squad: ruin-wardens-crypt.yaml, area: crypt}
  - when: {destroyed: {side: challenger, count: 1}}
    say:
      face: gantz
      text:
        ja: 名を聞いておこう。墓石に要る。
        en: Tell me that one's name. I shall need it for the stone.
  - when: {turn: 6}
    say:
      ja: 谷に霧が下りてきます。あと2ターンです。
      en: Mist is coming down the valley. Two turns are left.
