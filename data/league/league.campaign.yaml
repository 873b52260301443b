# yaml-language-server: $schema=../schemas/campaign.schema.json
version: 1
name: {ja: 砂海横断, en: Across the Sands}
about:
  ja: 駆け出しの小隊で砂海を渡り、女王マルタの隊商に挑みます。
  en: Take a green squad across the desert, to face Queen Marta's caravan.
starting_squad: squads/starting.yaml
starting_points: 40
basic_squad: squads/basic.yaml

prices: {frame: 10, pilot: 4, equipment: 3, repair: 2}
shares: {loser: 40, rematch: 40, basic_squad: 100, score: 50, selling: 50}
hot_seat_prize: 240

recruits: [recruit, cadet, driver]
recruit_names:
  - {ja: ソラ, en: Sora}
  - {ja: ラミ, en: Rami}
  - {ja: トト, en: Toto}
  - {ja: ナギ, en: Nagi}
  - {ja: サミル, en: Samir}
  - {ja: コハク, en: Kohaku}
  - {ja: リラ, en: Lila}
  - {ja: ダン, en: Dan}
  - {ja: アズ, en: Azu}
  - {ja: ミロ, en: Milo}
  - {ja: ヒナ, en: Hina}
  - {ja: ファリド, en: Farid}
  - {ja: ネネ, en: Nene}
  - {ja: ヨナ, en: Yona}
  - {ja: カリム, en: Karim}
  - {ja: スイ, en: Sui}
  - {ja: エマ, en: Emma}
  - {ja: ゴロー, en: Goro}
  - {ja: ナディア, en: Nadia}
  - {ja: テオ, en: Theo}

experience: {battle: 1, win: 1, kill: 2}
ranks:
  - name: {ja: 一人前, en: Regular}
    experience: 4
    gains:
      - {name: {ja: 狙い澄まし, en: Sure aim}, modifiers: {attack: 1}}
      - {name: {ja: しぶとさ, en: Hard to kill}, modifiers: {endurance: 3}}
  - name: {ja: 腕利き, en: Old hand}
    experience: 10
    gains:
      - {name: {ja: 身のこなし, en: Footwork}, cost: 2, modifiers: {evasion: 1}}
      - {name: {ja: 急所狙い, en: Weak spots}, cost: 2, modifiers: {damage: 2}}
  - name: {ja: 砂海の勇士, en: Legend}
    experience: 18
    gains:
      - {name: {ja: 必中, en: Deadeye}, cost: 3, modifiers: {attack: 2}}
      - {name: {ja: 不屈, en: Unbroken}, cost: 3, modifiers: {defence: 1, endurance: 2}}

opening:
  ja: 砂海の向こうで、女王マルタが挑戦者を待っています。失ったカードは戻りません。どうかご無事で。
  en: Beyond the sands, Queen Marta waits for a challenger. What you lose stays lost. Travel safely.

# Profiles remember missions by these ids.
missions:
  scrappers:
    scenario: missions/scrappers.scenario.yaml
    rival: {face: pip, name: {ja: くず鉄拾いのピップ, en: Pip the Scrapper}}
    at: {x: 7, y: 80}
    landmark: wreck
    prize: 100
    opens: [pistol, grenade, scope, sabre]
    before: {ja: その機体、いい値で売れそうだね。壊れたらもらっていい？, en: 'Those frames would fetch a fair price. Can I have them once they break?'}
    won: {ja: まいった！　ねえ、あたしも連れてってよ。, en: 'You win! Say, can I come along?'}
    lost: {ja: まいどあり。また部品を持ってきてね。, en: Thanks for the parts. Do come again.}
  well-thieves:
    scenario: missions/well-thieves.scenario.yaml
    rival: {face: yuzu, name: {ja: 井戸荒らしのユズ, en: Yuzu the Well Thief}}
    at: {x: 20, y: 62}
    landmark: oasis
    prize: 120
    opens: [jerboa, shotgun, jet, smoke]
    before: {ja: 水をもらいに来たよ。柵でも壁でも、好きに立ててみな。, en: We have come for your water. Put up any fence you like.}
    won: {ja: 水はあきらめる。足の速いのが要るなら呼びな。, en: Keep your water. Call me if you need fast legs.}
    lost: {ja: ごちそうさま。次はもっと高い柵にしな。, en: Thanks for the drink. Try a higher fence.}
  toll-keepers:
    scenario: missions/toll-keepers.scenario.yaml
    rival: {face: boz, name: {ja: 関守のボズ, en: Boz the Toll Keeper}}
    at: {x: 33, y: 80}
    landmark: bones
    prize: 150
    opens: [tortoise, cannon, autocannon, tower-shield]
    before: {ja: 谷を通るなら通行料だ。払わないなら、大砲が話を聞く。, en: 'There is a toll on this canyon. If you will not pay, take it up with the cannon.'}
    won: {ja: 通れ。釣りは出ないぞ。, en: 'Pass, then. You get no change.'}
    lost: {ja: 通行料は、その装備でもらっておく。, en: I will take the toll in equipment.}
  spring-guard:
    scenario: missions/spring-guard.scenario.yaml
    rival: {face: zahra, name: {ja: 泉守りのザフラ, en: Zahra of the Spring}}
    at: {x: 47, y: 62}
    landmark: oasis
    prize: 200
    fork: crossing
    opens: [vulture, long-rifle, bazooka]
    before: {ja: 岸辺に遮るものはないわ。うちの狙撃手はよく見ている。, en: 'There is no cover on the shore, and my sniper is watching it.'}
    won: {ja: いいわ、飲んでいきなさい。, en: Very well. Drink your fill.}
    lost: {ja: 岸には近づくなと言ったでしょう。, en: I told you to keep off the shore.}
  night-riders:
    scenario: missions/night-riders.scenario.yaml
    rival: {face: haru, name: {ja: 夜駆けのハル, en: Haru the Night Rider}}
    at: {x: 30, y: 40}
    landmark: dunes
    prize: 220
    fork: crossing
    opens: [lance, cloak, booster]
    before: {ja: 機影に気づいたときには、もう槍の間合いさ。, en: 'By the time you see a blip, you are within reach of my lance.'}
    won: {ja: 夜が明けちまった。おれの負けだ。, en: There is the dawn. The night is yours.}
    lost: {ja: だから言ったろ、もう間合いだって。, en: I did say you were within reach.}
  ruin-wardens:
    scenario: missions/ruin-wardens.scenario.yaml
    rival: {face: gantz, name: {ja: 墓守のガンツ, en: Gantz the Warden}}
    at: {x: 44, y: 20}
    landmark: ruins
    prize: 260
    opens: [mortar, scarab, plating]
    before: {ja: 壁の陰なら安全だと思うか。迫撃砲は壁を越えるぞ。, en: 'You think a wall will keep you safe? Mortars go over walls.'}
    won: {ja: 墓を荒らさぬなら、行くがいい。, en: 'Leave the graves alone, and you may go.'}
    lost: {ja: 墓の場所なら空いている。, en: There is room among the graves.}
  salt-company:
    scenario: missions/salt-company.scenario.yaml
    rival: {face: rui, name: {ja: 傭兵隊長ルイ, en: Captain Rui}}
    at: {x: 60, y: 36}
    landmark: town
    prize: 280
    opens: [missile, piercing-rifle, computer]
    before: {ja: 恨みはないが、あんたの本拠地に賞金がかかっていてね。, en: Nothing personal. Somebody has put a price on your home ground.}
    won: {ja: 割に合わない仕事だった。次はあんたに雇われたいね。, en: 'That job did not pay. Next time, hire me yourself.'}
    lost: {ja: 悪いね、これも仕事だ。, en: Sorry. A job is a job.}
  ironclads:
    scenario: missions/ironclads.scenario.yaml
    rival: {face: dona, name: {ja: 鉄壁のドナ, en: Dona the Unmoved}}
    at: {x: 71, y: 68}
    landmark: dunes
    prize: 360
    opens: [howitzer, heat-ray]
    before: {ja: 好きなだけ撃ちな。弾が尽きたころに、こちらの番だ。, en: 'Fire all you like. When you run out, it is our turn.'}
    won: {ja: この装甲を抜くとはね。, en: So you got through the plate.}
    lost: {ja: 弾切れかい。では、こちらの番だ。, en: 'Out of shells? Our turn.'}
  stingers:
    scenario: missions/stingers.scenario.yaml
    rival: {face: sefa, name: {ja: 毒針のセファ, en: Sefa the Stinger}}
    at: {x: 85, y: 48}
    landmark: mesa
    prize: 440
    opens: [ibex, scorpion]
    before: {ja: 頂上が見えてきたって？　その前に、うちが訪ねていくよ。, en: 'So the top is in sight? We will pay you a visit first.'}
    won: {ja: 行きな。女王が待ってるよ。, en: Go on. The Queen is waiting.}
    lost: {ja: 頂上は、まだ遠かったね。, en: The top was further than it looked.}
  caravan:
    scenario: missions/caravan.scenario.yaml
    rival: {face: marta, name: {ja: 砂海の女王マルタ, en: 'Marta, Queen of the Sands'}}
    at: {x: 91, y: 18}
    landmark: gear
    prize: 560
    opens: [whale]
    before: {ja: よく登ってきたね。失くしたものの分まで、かかっておいで。, en: You have climbed a long way. Now fight for all that it cost you.}
    won: {ja: 見事だよ。砂海はあんたのものだ。, en: Well fought. The sands are yours.}
    lost: {ja: まだ譲れないね。出直しておいで。, en: Not yet. Come back stronger.}

ending:
  ja: 砂海を渡りきりました。ここまで来られなかった仲間の名前も、どうか忘れずに。
  en: You have crossed the sands. Remember those who did not come this far.
