version: 1
name: {ja: 鏡の泉, en: Mirror Spring}
map: ../maps/mirror-spring.tmx
briefing:
  ja: 泉の民の作法にのっとった試合だ。北の岸、南の岸、水に浮かぶ祠の3か所を取り合い、7ターンの得点で競う。水は足を止めるが、弾は止めない。対岸には狙撃手がいる。
  en: "This is a match by the custom of the spring: seven turns, on points, for the north shore, the south shore and the shrine in the water. Water stops feet but not bullets, and there is a sniper on the far side."
defender:
  squad: ../squads/spring-guard.yaml
  player: veteran
events:
  - when: {turn: 1}
    say:
      face: zahra
      text:
        ja: 始めましょう。水を汚したら、承知しないわよ。
        en: Let us begin. Foul the water, and you will answer to me.
  - when: {sighted: {side: defender, unit: Heron}}
    say:
      face: oren
      to: challenger
      text:
        ja: あれが狙撃手のアオサギだ。懐に入れば、あの長い銃は役に立たない。
        en: That is Heron, their sniper. Get in close, and that long rifle is no use.
  - when: {turn: 3}
    say:
      face: zahra
      text:
        ja: また水が引いた……。見なさい、祠まで歩いて渡れてしまう。
        en: "The water has dropped again. Look: you can walk to the shrine."
    terrain: {area: ford, to: sand}
  - when: {destroyed: {side: defender, unit: Heron}}
    say:
      face: zahra
      text:
        ja: アオサギを落とすなんて。作法どおり、5点を差し上げるわ。
        en: You brought down Heron. By custom, that is five points more.
    points: {side: challenger, add: 5}
