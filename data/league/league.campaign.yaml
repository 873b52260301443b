# yaml-language-server: $schema=../schemas/campaign.schema.json
version: 1
name: {ja: 砂海横断, en: Across the Sands}
about:
  ja: 井戸が次々に涸れていく。小さな歯車をひとつ抱えて砂海を渡り、止まった大歯車を回しに行きます。
  en: The wells are failing. Carry one small cog across the desert, and set the Great Gear turning again.
starting_squad: squads/starting.yaml
starting_points: 40
basic_squad: squads/basic.yaml

prices: {frame: 10, pilot: 6, equipment: 4, repair: 3}
# The basic squad risks nothing, so it earns less: or losing with it would be the way to get rich.
shares: {loser: 60, rematch: 40, basic_squad: 70, score: 40, selling: 50}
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
    experience: 5
    gains:
      - {name: {ja: 狙い澄まし, en: Sure aim}, cost: 1, when: {moved: false}, modifiers: {attack: 1}}
      - {name: {ja: しぶとさ, en: Hard to kill}, cost: 1, modifiers: {endurance: 3}}
      - {name: {ja: 砂慣れ, en: Sand legs}, cost: 1, modifiers: {mobility: 1, speed: 1}}
  - name: {ja: 腕利き, en: Old hand}
    experience: 13
    gains:
      - {name: {ja: 身のこなし, en: Footwork}, cost: 2, when: {moved: true}, modifiers: {evasion: 1}}
      - {name: {ja: 急所狙い, en: Weak spots}, cost: 2, modifiers: {damage: 2}}
      - {name: {ja: 継ぎ目通し, en: Between the plates}, cost: 2, traits: {piercing: 2}}
  - name: {ja: 砂海の勇士, en: Legend}
    experience: 24
    gains:
      - {name: {ja: 必中, en: Deadeye}, cost: 3, modifiers: {attack: 2}}
      - {name: {ja: 不屈, en: Unbroken}, cost: 3, modifiers: {defence: 1, endurance: 3}}

opening:
  - ja: 砂海の水をくみ上げていた大歯車が止まって、二十年。井戸はひとつ、またひとつと涸れていきます。
    en: Twenty years ago the Great Gear, which raised the water for all the sands, stopped. One by one, the wells are going dry.
  - face: mina
    text:
      ja: くず鉄の原で、妙な歯車が見つかったって。大歯車から消えた部品かもしれない。確かめに行こう。
      en: They say an odd cog has turned up in the Scrap Field. It could be the piece that the Gear is missing. Let's go and see.
  - ja: 壊れたカードと亡くなったパイロットは戻らず、修理にはポイントがかかります。どうかご無事で。
    en: A destroyed card or a dead pilot is gone for good, and repairs cost points. Travel safely.

# Profiles remember missions by these ids. Of each fork, the second is harder and pays more.
missions:
  scrappers:
    scenario: missions/scrappers.scenario.yaml
    rival: {face: pip, name: {ja: くず鉄拾いのピップ, en: Pip the Scrapper}}
    at: {x: 2, y: 92}
    landmark: wreck
    prize: 80
    opens: [shotgun, grenade, flamer, scarab, gecko, autocannon]
    before:
      - ja: その歯車、あたしが先に見つけたの！ ついでにその機体も、壊れたらもらっていい？
        en: I saw that cog first! And can I have your frames too, once they break?
    won:
      - ja: まいった！ でもそれ、ただのくず鉄じゃないよ。裏に女王の印があるもん。
        en: You win! That is no scrap, though. It has the Queen's mark on the back.
      - ja: ねえ、あたしも雇ってよ。乗り方なら、見てれば覚えるから！
        en: Say, why not hire me? I can drive anything once I have watched it go!
    lost:
      - ja: まいどあり！ 歯車は重くて運べないから、まだあそこ。また部品を持ってきてね。
        en: Thanks for the parts! The cog is too heavy for me, so it is still there. Do come again.

  well-thieves:
    scenario: missions/well-thieves.scenario.yaml
    rival: {face: yuzu, name: {ja: 井戸荒らしのユズ, en: Yuzu the Well Thief}}
    at: {x: 19, y: 96}
    landmark: oasis
    prize: 90
    opens: [jerboa, smoke, booster, jet, sabre]
    before:
      - ja: 水をもらいに来たよ。柵でも壁でも、好きに立ててみな。あたしより速い柵があるならね。
        en: We have come for the water. Put up any fence you like, if you have one that is faster than me.
    won:
      - ja: ……うちの村の井戸は、春に涸れた。チビたちが待ってるんだ。
        en: Our own well went dry in the spring. The little ones are waiting.
      - face: ume
        text:
          ja: 樽をひとつ持っていきな。盗むより、大歯車を回すほうが早いよ。
          en: Take a barrel. Turning the Great Gear will be quicker than stealing.
      - ja: 本気で回す気？ ……足の速いのが要るなら、呼びな。
        en: You really mean to turn it? Then call me if you need fast legs.
    lost:
      - ja: ごちそうさま。半分は残しといたよ。明日また来るからね。
        en: Thanks for the drink. I left you half, because I am coming back tomorrow.

  toll-keepers:
    scenario: missions/toll-keepers.scenario.yaml
    rival: {face: boz, name: {ja: 関守のボズ, en: Boz the Toll Keeper}}
    at: {x: 36, y: 88}
    landmark: bones
    prize: 120
    opens: [tortoise, cannon, tower-shield, bazooka, charge]
    before:
      - ja: 通行料は1機につき樽ひとつ。払えない？ なら、大砲が相談に乗る。相談料は別だ。
        en: The toll is a barrel a machine. Cannot pay? Take it up with the cannon. Consultations are extra.
    won:
      - ja: 通れ通れ。どうせ水が止まってから、客はおまえらで三組目だ。
        en: Go on through. You are only my third customers since the water stopped.
      - ja: ただで教えてやる。泉を回れば安全だ。沈み砂は近いし掘り出し物も多いが、帰ってきた客は少ないぞ。
        en: Here is one for free. The way by the spring is safe. The Sinking Sands are full of rich pickings, all left by people who went that way.
    lost:
      - ja: 通行料は、落としていった部品でもらっておく。領収書は要るか？
        en: I will take the toll in what fell off you. Do you want a receipt?

  spring-guard:
    scenario: missions/spring-guard.scenario.yaml
    rival: {face: zahra, name: {ja: 泉守りのザフラ, en: Zahra of the Spring}}
    fork: basin
    at: {x: 27, y: 60}
    landmark: oasis
    prize: 155
    opens: [vulture, long-rifle, scope, io]
    before:
      - ja: この泉で水を汲む者は、まず試合をする。祖母の代からの決まりよ。
        en: Whoever draws from this spring plays a match for it first. That has been the rule since my grandmother's day.
    won:
      - ja: いい試合だったわ。飲んでいきなさい。
        en: That was well played. Drink your fill.
      - ja: この泉も、もって来年まで。決まりを守る相手がいなくなる前に、大歯車を回してちょうだい。
        en: The spring will last another year at most. Turn the Gear, while I still have something to keep.
    lost:
      - ja: 作法は悪くなかったわ。足りないのは腕だけ。またいらっしゃい。
        en: Your manners were good. It was only your aim. Come again.

  sand-skaters:
    scenario: missions/sand-skaters.scenario.yaml
    rival: {face: kaya, name: {ja: 砂すべりのカヤ, en: Kaya the Sand Skater}}
    fork: basin
    at: {x: 43, y: 57}
    landmark: dunes
    prize: 220
    salvage: 3
    opens: [ray, dynamo, turret, cradle]
    before:
      - ja: ここを通る物好きは久しぶり！ 勝ったら、沈んだ連中の置き土産をあげる。負けたら、あんたが置き土産。
        en: Nobody has come this way in ages! Win, and you can have what the others left behind. Lose, and you are what is left behind.
    won:
      - ja: あははっ、負けた！ 好きなのを持っていきな。
        en: Ha! I lost! Take whatever you like.
      - ja: 砂が沈むのは、下の水が抜けたせいさ。水が戻ったら遊び場がなくなるけど……ま、いいか。
        en: The sand sinks because the water under it has gone. If it comes back I lose my playground. Oh well.
    lost:
      - ja: 足元ばかり見てるからだよ。引っぱり上げてやるから、もう一曲どう？
        en: You kept looking at your feet. Let me pull you out. Another dance?

  night-riders:
    scenario: missions/night-riders.scenario.yaml
    rival: {face: haru, name: {ja: 夜駆けのハル, en: Haru the Night Rider}}
    at: {x: 10, y: 38}
    landmark: town
    prize: 175
    opens: [lance, radar, kite, shock-seat]
    before:
      - ja: 歯車を持ってるのはあんたらだな。今夜はよく眠るといい。機影に気づいたときには、もう槍の間合いさ。
        en: So you are the ones with the cog. Sleep well tonight. By the time you see a blip, you are within reach of my lance.
    won:
      - ja: 夜が明けちまった。おれの負けだ。昼間は弱いんだよ。
        en: There is the dawn, and I am no good by daylight.
      - ja: その歯車には賞金がかかってる。かけたのは女王だ。妙なことに、「奪え」じゃなくて「止めてみろ」って触れ書きでな。
        en: There is a bounty on that cog, and it is the Queen's. Odd, though. The notice does not say "take it". It says "stop them if you can".
    lost:
      - ja: いい夜だった。歯車は預けとくよ。明日の晩も遊びたいんでね。
        en: A fine night. Keep the cog for now. I want to do this again tomorrow.

  gunners:
    scenario: missions/gunners.scenario.yaml
    rival: {face: basil, name: {ja: 計算屋バジル, en: Basil the Reckoner}}
    at: {x: 24, y: 10}
    landmark: wreck
    prize: 175
    opens: [camel, mortar, rangefinder, rack, walt]
    before:
      - face: walt
        text:
          ja: 向こうの町まで、水を運ぶのを手伝ってくれんかね。近ごろ、干潟に大砲が住みついてな。
          en: Would you help me get this water to the town? Some artillery has taken up residence on the flats.
      - ja: 水が届かなければ、水の値段は4倍になります。あなた方が渡りきる確率は、3パーセントです。
        en: If that water does not arrive, the price of mine goes up fourfold. Your chance of crossing is three per cent.
    won:
      - ja: おかしい。どこで間違えた……。そうか、人が人をかばう項が抜けていた。
        en: Impossible. Where was the error? Ah. I left out the term for people shielding one another.
      - ja: おわびに計算をひとつ。墓の谷は手堅い道です。泥棒市は4機しか入れませんが、実入りは倍近い。
        en: By way of apology, a calculation. The tombs are the sound choice. Only four can enter the Thieves' Market, but it pays far better.
    lost:
      - ja: 計算どおりです。再試行なさいますか？ 標本は多いほど助かります。
        en: Just as calculated. Would you care to try again? I can always use a larger sample.

  ruin-wardens:
    scenario: missions/ruin-wardens.scenario.yaml
    rival: {face: gantz, name: {ja: 墓守のガンツ, en: Gantz the Warden}}
    fork: city
    at: {x: 47, y: 26}
    landmark: ruins
    prize: 185
    opens: [piercing-rifle, hammer, plating]
    before:
      - ja: ここに眠るのは、二十年前の水争いで死んだ者たちだ。その歯車は、また墓を増やす。
        en: Those who lie here died in the water war, twenty years ago. That cog will dig more graves.
    won:
      - ja: ……行け。いちばん奥の墓には、毎年、花が届く。送り主は女王だ。
        en: Go, then. Flowers come every year for the furthest grave. The Queen sends them.
      - ja: 息子の墓だ。大歯車を守って死んだ。それだけは知っておけ。
        en: It is her son's. He died guarding the Great Gear. You should know that much.
    lost:
      - ja: 引き返せ。墓の場所なら、まだ空いている。
        en: Turn back. There is still room among the graves.

  smugglers:
    scenario: missions/smugglers.scenario.yaml
    rival: {face: jin, name: {ja: 盗賊カゲロウ, en: Jin the Mayfly}}
    fork: city
    at: {x: 45, y: 0}
    landmark: town
    prize: 270
    salvage: 3
    opens: [heat-ray, needle-gun, arc-gun, cloak, camouflage, jammer]
    before:
      - ja: うちの金庫には、砂海じゅうの珍品が眠ってる。開けられたら持ってっていいぜ。開けられたら、な。
        en: My vault holds the rarest things in all the sands. If you can open it, help yourself. If.
    won:
      - ja: お見事。泥棒に二言はない、持っていきな。
        en: Beautifully done. A thief keeps his word, so take your pick.
      - ja: おまけだ、女王の古い手紙。息子が大歯車を守って死んだ晩に、自分の手で歯車を抜いたんだとさ。
        en: And have this old letter of the Queen's. The night her son died guarding the Gear, she pulled that cog out herself.
    lost:
      - ja: 毎度どうも。あんたらの落とし物は、明日の市に並べとくよ。
        en: Much obliged. Look for what you dropped at tomorrow's market.

  salt-company:
    scenario: missions/salt-company.scenario.yaml
    rival: {face: rui, name: {ja: 傭兵隊長ルイ, en: Captain Rui}}
    at: {x: 66, y: 8}
    landmark: fort
    prize: 195
    salvage: 2
    opens: [missile, cluster-rocket, computer, tilda]
    before:
      - ja: 恨みはないが、賞金の額がいい。うちは四十人の食い扶持を抱えていてね。
        en: Nothing personal, but it is a handsome bounty, and I have forty mouths to feed.
    won:
      - ja: 撤収だ。これ以上は赤字になる。次はそっちに雇われたいね。
        en: We are pulling out before this costs any more. Next time, hire me yourself.
      - ja: この先は二択だ。ドナの戦車隊と正面からやるか、海峡で女王の船団を襲うか。儲かるのは船団、生きて帰れるのはドナだ。
        en: "You have two ways on: Dona's tanks, or the Queen's fleet in the strait. The fleet is where the money is. Dona is the one that people come back from."
    lost:
      - ja: 悪いね、これも仕事だ。賞金は日払いだから、また砦にこもってくれると助かる。
        en: Sorry. A job is a job. The bounty is paid by the day, so do hole up here again.

  ironclads:
    scenario: missions/ironclads.scenario.yaml
    rival: {face: dona, name: {ja: 鉄壁のドナ, en: Dona the Unmoved}}
    fork: sea
    at: {x: 63, y: 48}
    landmark: dunes
    prize: 210
    opens: [scorpion, claw, howitzer]
    before:
      - ja: 二十年、ここを動いてない。好きなだけ撃ちな。弾が尽きたころに、こっちの番だ。
        en: I have not moved from here in twenty years. Fire all you like. When you run out, it is our turn.
    won:
      - ja: 抜かれたか。……あの晩、あたしがもう少し速けりゃ、あの子は死なずに済んだ。
        en: So you got through. Had I been a little quicker that night, the boy would have lived.
      - ja: 壁をやるのも飽きたよ。遅くてよけりゃ、連れていきな。
        en: I am tired of being a wall. Take me along, if you do not mind slow.
    lost:
      - ja: 弾切れかい。その程度じゃ、大歯車は三日と守れないよ。
        en: Out of shells? You would not keep the Gear three days like that.

  tribute-fleet:
    scenario: missions/tribute-fleet.scenario.yaml
    rival: {face: noor, name: {ja: 定刻のヌール, en: Noor the Punctual}}
    fork: sea
    at: {x: 84, y: 27}
    landmark: wreck
    prize: 300
    salvage: 3
    opens: [whale, howitzer]
    before:
      - ja: 当船団は就航以来、一分たりとも遅れたことがございません。海賊のご予約は承っておりませんが。
        en: This fleet has never been a minute late. I do not see any pirates on the schedule.
    won:
      - ja: 初めての遅延です。……思ったより、空が広いのですね。
        en: Our first delay. I had never noticed how wide the sky is.
      - ja: 積み荷はお持ちください。中身は油と予備の部品。陛下は二十年、止まった歯車の手入れを欠かしておられません。
        en: Take the cargo. It is oil and spare parts. In twenty years, Her Majesty has never once let that stopped Gear go untended.
    lost:
      - ja: 定刻どおりの通過です。次の便は明朝でございます。
        en: Through on time. The next sailing is tomorrow morning.

  stingers:
    scenario: missions/stingers.scenario.yaml
    rival: {face: sefa, name: {ja: 毒針のセファ, en: Sefa the Stinger}}
    at: {x: 74, y: 88}
    landmark: mesa
    prize: 270
    salvage: 2
    opens: [ibex, pile-driver]
    before:
      - ja: あの人は、やっと静かに暮らしてるんだ。あんたたちが行けば、また思い出す。だから、ここで刺す。
        en: She has finally found some peace. If you go to her, it will all come back. So I am stopping you here.
    won:
      - ja: ……ほんとは知ってた。あの人が毎朝、西の街道を見てること。
        en: I knew, really. She watches the western road every morning.
      - ja: 行きな。二十年も待たせたんだ。
        en: Go on. You have kept her waiting twenty years.
    lost:
      - ja: 毒が回る前に帰りな。次は急所を外さないよ。
        en: Go home before the venom spreads. Next time I will not miss the heart.

  caravan:
    scenario: missions/caravan.scenario.yaml
    rival: {face: marta, name: {ja: 砂海の女王マルタ, en: "Marta, Queen of the Sands"}}
    at: {x: 98, y: 70}
    landmark: gear
    prize: 350
    salvage: 2
    opens: [whale]
    before:
      - ja: その歯車を捨てたのは、あたしだよ。水を奪い合って死ぬのを、もう見たくなかった。
        en: It was I who threw that cog away. I had seen enough people die over water.
      - ja: 回せば、また誰かが奪いに来る。守れるかどうか、失くしたものの分まで見せてごらん。
        en: Turn the Gear, and somebody will come to take it. Show me that you can keep it, for all that it has cost you.
    won:
      - ja: 見事だよ。……どうして砂海の反対側に捨てたか、わかるかい。
        en: Well fought. Do you know why I left it on the far side of the sands?
      - ja: ここまで運ぶには、この水を飲む連中みんなに会わなきゃならない。全員の顔を知ってる者になら、任せられる。
        en: Nobody could carry it here without meeting everyone who drinks this water. I can trust it to someone who knows all their faces.
    lost:
      - ja: まだ渡せないね。二十年待ったんだ、もう少しくらい待てるさ。
        en: Not yet. I have waited twenty years, and I can wait a little longer.

ending:
  - ja: 大歯車が、ゆっくりと回りはじめました。三日後には鏡の泉があふれ、十日後には、砂海の西の端の井戸にも水が戻りました。
    en: Slowly, the Great Gear began to turn. In three days Mirror Spring ran over. In ten, there was water in the westernmost well.
  - face: yuzu
    text:
      ja: チビたちが水たまりから出てこないんだ。盗むものがなくなっちゃったよ。
      en: I cannot get the little ones out of the puddles. There is nothing left to steal.
  - face: boz
    text:
      ja: 客が戻ってきたぞ！ おまえらは通行料を……半額にしてやる。
      en: The customers are back! From now on you pass for... half price.
  - face: pip
    text:
      ja: ねえ、あの大きいの、壊れたらもらっていい？
      en: Hey, that big one. Can I have it once it breaks?
  - face: marta
    text:
      ja: 帰ってこなかった者の名前を教えておくれ。軸受けに刻もう。うちの息子の隣にね。
      en: Tell me the names of any who did not make it. We will cut them into the hub, next to my son's.
  - ja: 旅はこれで終わりです。選ばなかった道も、いまは通れます。
    en: Here the journey ends. The roads that you did not take are open now.
