version: 1
name: {ja: 塩の道, en: The Salt Road}
map: salt-road.tmx
briefing:
  ja: 塩原の向こうの村で、井戸が涸れた。給水車ペリカン号を、日暮れまでに村の入り口へ送り届けろ。ペリカン号は足が遅く、武器もない。道は廃船の手前で二手に分かれ、どちらかの陰には廃船荒らしが潜んでいる。
  en: The well has run dry in the village across the salt. Get the water carrier Pelican to its gate by sundown. She is slow and unarmed. The road forks at the old freighter, and wreckers are waiting somewhere behind the hulks.
rules: {turns: 9}
challenger:
  squad: convoy.yaml
  start: {Pelican: camp}
defender:
  squad: wreckers.yaml
  player: veteran
goals:
  delivered:
    winner: challenger
    text: {ja: ペリカン号を村の入り口まで送り届ける。, en: Bring the Pelican to the village gate.}
    when: {in_area: {area: village, side: challenger, unit: Pelican}}
  wrecked:
    winner: defender
    text: {ja: ペリカン号を撃破する。, en: Destroy the Pelican.}
    when: {destroyed: {side: challenger, unit: Pelican}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      text: {ja: 水は満タン、足は亀並み。前はあんたたちに任せたよ。, en: She's full to the brim and slow as a tortoise. You lot go first.}
      face: dona
      to: challenger
  - when: {sighted: {side: challenger, unit: Pelican}}
    say:
      text: {ja: 来たよ、水だ！ 護衛は放っておいて、タンクを狙いな！, en: Here comes the water! Never mind the escort. Hit the tank!}
      face: zahra
  - when: {turn: 4}
    say: {ja: 南の廃船の陰で、エンジンの音がします。, en: An engine starts up behind the southern wrecks.}
    arrive: {side: defender, squad: ambush.yaml, area: wrecks}
  - when: {turn: 8}
    say:
      text: {ja: 日が沈む。あと2ターン、走り切って！, en: "The sun's going down. Two more turns, so keep her rolling!"}
      face: mina
      to: challenger
