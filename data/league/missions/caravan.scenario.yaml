version: 1
name: {ja: 大歯車, en: The Great Gear}
map: ../maps/great-gear.tmx
briefing:
  ja: 大歯車の軸受けには、小さな歯車ひとつぶんの穴があいている。軸受けを2ターン続けて確保して歯車をはめ込むか、女王の旗艦「玉座」を撃破しろ。猶予は8ターン。リーダーが倒れても戦いは続くが、5機を失えば負けだ。榴弾砲の爆風に備えて、固まりすぎるな。
  en: In the hub of the Great Gear there is a gap the size of one small cog. Hold the hub for two turns running to set it, or destroy the Queen's flagship, the Throne. You have eight turns. The fight goes on if your leader falls, but not once five units have. Do not bunch up under her howitzer.
defender:
  squad: caravan.yaml
  player: veteran
goals:
  turning:
    winner: challenger
    text:
      ja: 軸受けを2ターン続けて確保する。
      en: Hold the hub for two turns running.
    when: {held: {area: hub, side: challenger, turns: 2}}
  dethroned:
    winner: challenger
    text:
      ja: 旗艦「玉座」を撃破する。
      en: Destroy the Throne.
    when: {destroyed: {side: defender, unit: Throne}}
  routed:
    winner: defender
    text:
      ja: 挑戦者を5機撃破する。
      en: Destroy five of the challengers.
    when: {destroyed: {side: challenger, count: 5}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      face: marta
      text:
        ja: 手加減はしないよ。次に奪いに来るやつも、しないからね。
        en: I will not go easy on you. Nor will the next one who comes for it.
  - when: {turn: 3}
    say:
      ja: 西の街道に砂煙。道中で出会った人たちが、加勢に駆けつけました。
      en: Dust on the western road. People you met on the way have come to fight beside you.
    arrive: {side: challenger, squad: caravan-friends.yaml, area: west road}
  - when: {turn: 3}
    say:
      face: pip
      text:
        ja: ヤカン二号、お届けでーす！ 今度のは、だいたい前に火を噴くよ！
        en: "Special delivery: Kettle II! This one mostly spits forwards!"
  - when: {turn: 5}
    say:
      face: marta
      text:
        ja: ずいぶん連れてきたじゃないか。近衛、出番だよ。
        en: So you brought company. Guards, your turn.
    arrive: {side: defender, squad: caravan-guard.yaml, area: east road}
  - when: {held: {area: hub, side: challenger}}
    say:
      ja: 歯車が穴に収まりました。地の底で、何かがきしみます。
      en: The cog slides into its place. Far below, something groans.
  - when: {held: {area: hub, side: challenger}}
    say:
      face: marta
      text:
        ja: この音……二十年ぶりだ。あと一息、守りきってみせな！
        en: "That sound. Twenty years it has been. One more turn, then: show me you can keep it!"
    terrain: {area: channel, to: oasis}
