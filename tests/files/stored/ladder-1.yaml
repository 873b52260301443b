# The league. A squad is a file in squads/ here, or a ready squad.
version: 1
starting_squad: starting
starting_points: 40
basic_squad: basic

# Points for each point of a card's cost, and for each point of durability repaired.
prices: {frame: 10, pilot: 4, equipment: 3, repair: 2}
recruits: [recruit, cadet, driver]

hot_seat_prize: 240
loser_share: 50 # per cent of the prize
rematch_share: 60 # per cent of the prize, against an opponent already beaten
salvage: 50 # per cent of the side's score

# From the lowest rung up. With `map: home` the opponent challenges you on your home map.
opponents:
  scrappers:
    name: {ja: くず鉄拾いのピップ, en: Pip the Scrapper}
    words:
      ja: その機体、いい値で売れそうだね。壊れたらもらっていい？
      en: Those frames would fetch a fair price. Can I have them once they break?
    face: pip
    squad: scrappers
    level: rookie
    map: 砂漠A
    prize: 100
  well-thieves:
    name: {ja: 井戸荒らしのユズ, en: Yuzu the Well Thief}
    words:
      ja: 水をもらいに来たよ。柵でも壁でも、好きに立ててみな。
      en: We have come for your water. Put up any fence you like.
    face: yuzu
    squad: well-thieves
    level: rookie
    map: home
    prize: 120
  toll-keepers:
    name: {ja: 関守のボズ, en: Boz the Toll Keeper}
    words:
      ja: 谷を通るなら通行料だ。払わないなら、大砲が話を聞く。
      en: There is a toll on this canyon. If you will not pay, take it up with the cannon.
    face: boz
    squad: toll-keepers
    level: rookie
    map: 竜骨峡谷
    prize: 150
  spring-guard:
    name: {ja: 泉守りのザフラ, en: Zahra of the Spring}
    words:
      ja: 岸辺に遮るものはないわ。うちの狙撃手はよく見ている。
      en: There is no cover on the shore, and my sniper is watching it.
    face: zahra
    squad: spring-guard
    level: veteran
    map: 三日月の泉
    prize: 200
  night-riders:
    name: {ja: 夜駆けのハル, en: Haru the Night Rider}
    words:
      ja: 機影に気づいたときには、もう槍の間合いさ。
      en: By the time you see a blip, you are within reach of my lance.
    face: haru
    squad: night-riders
    level: veteran
    map: home
    prize: 220
  ruin-wardens:
    name: {ja: 墓守のガンツ, en: Gantz the Warden}
    words:
      ja: 壁の陰なら安全だと思うか。迫撃砲は壁を越えるぞ。
      en: You think a wall will keep you safe? Mortars go over walls.
    face: gantz
    squad: ruin-wardens
    level: veteran
    map: 廃都ザハラ
    prize: 260
  salt-company:
    name: {ja: 傭兵隊長ルイ, en: Captain Rui}
    words:
      ja: 恨みはないが、あんたの本拠地に賞金がかかっていてね。
      en: Nothing personal. Somebody has put a price on your home ground.
    face: rui
    squad: salt-company
    level: veteran
    map: home
    prize: 280
  ironclads:
    name: {ja: 鉄壁のドナ, en: Dona the Unmoved}
    words:
      ja: 好きなだけ撃ちな。弾が尽きたころに、こちらの番だ。
      en: Fire all you like. When you run out, it is our turn.
    face: dona
    squad: ironclads
    level: veteran
    map: 大砂海
    prize: 360
  stingers:
    name: {ja: 毒針のセファ, en: Sefa the Stinger}
    words:
      ja: 頂上が見えてきたって？　その前に、うちが訪ねていくよ。
      en: So the top is in sight? We will pay you a visit first.
    face: sefa
    squad: stingers
    level: veteran
    map: home
    prize: 440
  caravan:
    name: {ja: 砂海の女王マルタ, en: "Marta, Queen of the Sands"}
    words:
      ja: よく登ってきたね。失くしたものの分まで、かかっておいで。
      en: You have climbed a long way. Now fight for all that it cost you.
    face: marta
    squad: caravan
    level: ace
    map: 砂漠A
    prize: 560
