version: 1
name: {ja: 鉄の砂丘, en: The Iron Dunes}
map: ../maps/iron-line.tmx
briefing:
  ja: 隠れる場所のない砂丘に、戦車が一列に並んでいる。3か所の目標を取り合い、7ターンの得点で競う。並の銃では装甲を抜けない。重い武器か徹甲銃を用意するか、足の遅さを突いて目標で稼げ。
  en: "A line of tanks waits on dunes with nowhere to hide. It is seven turns, on points, for three objectives. Light guns will not get through that plate: bring heavy or piercing ones, or outrun the tanks and score on the objectives."
defender:
  squad: ironclads.yaml
  player: veteran
events:
  - when: {turn: 1}
    say:
      face: dona
      text:
        ja: 全車、前へ。急がなくていい。
        en: All tanks, forward. No need to hurry.
  - when: {turn: 1}
    say:
      face: ume
      to: challenger
      text:
        ja: 装甲板は正面だけだよ。部位狙いで横を抜くか、数を当てて剥がすんだ。
        en: The armour plates are mostly in front. Aim for the sides, or keep hitting until they come off.
  - when: {destroyed: {side: defender, count: 2}}
    say:
      face: dona
      text:
        ja: 穴があいたね。予備を出しな。壁ってのは、ふさぐから壁なんだ。
        en: A gap. Send up the reserve. A wall is a wall because somebody mends it.
    arrive: {side: defender, squad: ironclads-reserve.yaml, area: rear}
  - when: {turn: 6}
    say:
      face: dona
      text:
        ja: 弾は残ってるかい。こっちはまだ半分あるよ。
        en: Any shells left? I still have half of mine.
