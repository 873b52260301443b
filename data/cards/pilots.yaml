version: 1
abilities:
  commander:
    name: {ja: 陣頭指揮, en: Commander}
    when: {leader: true}
    modifiers: {evasion: 1}
  marksman:
    name: {ja: 遠射, en: Marksman}
    when: {min_range: 6}
    modifiers: {attack: 1}
  steady:
    name: {ja: 据え撃ち, en: Steady}
    when: {moved: false}
    modifiers: {attack: 2}
  brawler:
    name: {ja: 格闘, en: Brawler}
    when: {melee: true}
    modifiers: {attack: 2}
  point-blank:
    name: {ja: 肉薄, en: Point-blank}
    when: {max_range: 3}
    modifiers: {damage: 3}
  grit:
    name: {ja: 底力, en: Grit}
    when: {damaged: true}
    modifiers: {attack: 1, endurance: 2}
  parry:
    name: {ja: 受け流し, en: Parry}
    when: {melee: true}
    modifiers: {evasion: 2}
  dug-in:
    name: {ja: 籠城, en: Dug in}
    when: {moved: false}
    modifiers: {defence: 1}
  keen-eyed:
    name: {ja: 遠目, en: Keen-eyed}
    modifiers: {sight: 1, sensor: 2}
  fleet:
    name: {ja: 健脚, en: Fleet}
    modifiers: {speed: 2}
  hit-and-run:
    name: {ja: 一撃離脱, en: Hit and run}
    when: {moved: true, max_range: 4}
    modifiers: {attack: 1}
  gunner:
    name: {ja: 弾道計算, en: Gunner}
    when: {min_range: 5}
    modifiers: {damage: 3}
  mechanic:
    name: {ja: 積み上手, en: Packer}
    modifiers: {capacity: 3}
  shadow:
    name: {ja: 忍び足, en: Shadow}
    modifiers: {stealth: 1, mobility: 1}
  natural:
    name: {ja: 見よう見まね, en: Natural}
    waives_skill: true
    modifiers: {attack: 2}

pilots:
  mina:
    name: {ja: ミナ, en: Mina}
    cost: 8
    endurance: 7
    judgement: 7
    skills: {humanoid: 4}
    abilities: [commander]
  niko:
    name: {ja: ニコ, en: Niko}
    cost: 5
    endurance: 5
    judgement: 8
    skills: {humanoid: 3}
    abilities: [keen-eyed]
  haru:
    name: {ja: ハル, en: Haru}
    cost: 5
    endurance: 6
    judgement: 5
    skills: {humanoid: 4}
    abilities: [brawler]
  io:
    name: {ja: イオ, en: Io}
    cost: 6
    endurance: 4
    judgement: 6
    skills: {humanoid: 4}
    abilities: [marksman]
  boz:
    name: {ja: ボズ, en: Boz}
    cost: 4
    endurance: 7
    judgement: 3
    skills: {humanoid: 4, tank: 3}
    abilities: [steady]
  dona:
    name: {ja: ドナ, en: Dona}
    cost: 5
    endurance: 7
    judgement: 4
    skills: {tank: 4}
    abilities: [dug-in]
  marta:
    name: {ja: マルタ, en: Marta}
    cost: 6
    endurance: 6
    judgement: 5
    skills: {ship: 5, tank: 3}
  walt:
    name: {ja: ウォルト, en: Walt}
    cost: 4
    endurance: 6
    judgement: 3
    skills: {ship: 4}
    abilities: [steady]
  pip:
    name: {ja: ピップ, en: Pip}
    cost: 3
    endurance: 5
    judgement: 4
    abilities: [natural]
  gantz:
    name: {ja: ガンツ, en: Gantz}
    cost: 8
    endurance: 10
    judgement: 4
    skills: {humanoid: 5}
    abilities: [grit]
  rui:
    name: {ja: ルイ, en: Rui}
    cost: 7
    endurance: 6
    judgement: 7
    skills: {humanoid: 4, tank: 4}
  sefa:
    name: {ja: セファ, en: Sefa}
    cost: 6
    endurance: 4
    judgement: 6
    skills: {humanoid: 4}
    abilities: [brawler, parry]
  oren:
    name: {ja: オーレン, en: Oren}
    cost: 5
    endurance: 6
    judgement: 4
    skills: {humanoid: 4, ship: 3}
    abilities: [marksman]
  tilda:
    name: {ja: ティルダ, en: Tilda}
    cost: 7
    endurance: 7
    judgement: 5
    skills: {tank: 5}
  zahra:
    name: {ja: ザフラ, en: Zahra}
    cost: 7
    endurance: 6
    judgement: 6
    skills: {humanoid: 4}
    abilities: [point-blank]
  yuzu:
    name: {ja: ユズ, en: Yuzu}
    cost: 5
    endurance: 5
    judgement: 8
    skills: {humanoid: 3}
    abilities: [fleet]
  noor:
    name: {ja: ヌール, en: Noor}
    cost: 5
    endurance: 6
    judgement: 4
    skills: {tank: 4, ship: 4}
    abilities: [steady]
  kaya:
    name: {ja: カヤ, en: Kaya}
    cost: 7
    endurance: 6
    judgement: 6
    skills: {humanoid: 4, tank: 4}
    abilities: [hit-and-run]
  basil:
    name: {ja: バジル, en: Basil}
    cost: 6
    endurance: 6
    judgement: 3
    skills: {tank: 4, ship: 4, humanoid: 3}
    abilities: [gunner]
  ume:
    name: {ja: ウメ, en: Ume}
    cost: 5
    endurance: 8
    judgement: 4
    skills: {humanoid: 4, tank: 3}
    abilities: [mechanic]
  jin:
    name: {ja: ジン, en: Jin}
    cost: 7
    endurance: 5
    judgement: 6
    skills: {humanoid: 4}
    abilities: [shadow]
  recruit:
    name: {ja: 新兵, en: Recruit}
    generic: true
    cost: 2
    endurance: 5
    judgement: 3
    skills: {humanoid: 3, tank: 3, ship: 3}
  cadet:
    name: {ja: 候補生, en: Cadet}
    generic: true
    cost: 3
    endurance: 4
    judgement: 5
    skills: {humanoid: 3}
  driver:
    name: {ja: 運転手, en: Driver}
    generic: true
    cost: 3
    endurance: 6
    judgement: 4
    skills: {tank: 3, ship: 3}
