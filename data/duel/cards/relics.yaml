# Position, hit, armour and capacity add up to 40 on every sheet.
version: 1
relics:
  haniwa:
    name: {ja: ハニワ, en: Haniwa}
    description: {ja: 弓と大刀を持つ素焼きの武人。どの間合いでも戦える。, en: "A clay warrior with bow and sword, at home at any range."}
    sheets:
      - {position: 8, hit: 8, armour: 8, capacity: 16, weapons: [sun-bow, ring-sword, bronze-mirror]}
  dogu:
    name: {ja: ドグウ, en: Dogu}
    description: {ja: 鈍重な土の巨人。撃たせて耐え、撃ち終えた敵をにらむ。, en: "A slow clay giant. It takes the volley, then glares back."}
    sheets:
      - {position: 4, hit: 6, armour: 15, capacity: 15, weapons: [glare, ward-bell, stone-maul]}
  anubis:
    name: {ja: アヌビス, en: Anubis}
    description: {ja: 墓所の番人。先手を取って懐に飛び込む。, en: "A tomb's guard. It takes the lead and closes in."}
    sheets:
      - {position: 14, hit: 8, armour: 4, capacity: 14, weapons: [sickle-sword, lion-paw, sand-jar]}
  obelisk:
    name: {ja: オベリスク, en: Obelisk}
    description: {ja: 空に浮かぶ石柱。離れていても狙いを外さない。, en: "A floating pillar. It can afford to keep its distance."}
    sheets:
      - {position: 7, hit: 15, armour: 5, capacity: 13, weapons: [star-needle, noon-ray]}
  djinn:
    name: {ja: ジン, en: Djinn}
    description: {ja: 煙の上に立つ魔人。撃たれた弾を撃ち返す。, en: "A spirit on a coil of smoke. It turns shots back."}
    sheets:
      - {position: 10, hit: 9, armour: 4, capacity: 17, weapons: [wisp-lamp, bronze-mirror, ward-bell]}
  ibis:
    name: {ja: アイビス, en: Ibis}
    description: {ja: 翼で高みを取り、地に降りて槍をふるう。変形する。, en: "It takes the heights on the wing, or lands with a spear. Transforms."}
    sheets:
      - name: {ja: 飛行形態, en: Flying}
        art: ibis-flying
        position: 17
        hit: 8
        armour: 5
        capacity: 10
        weapons: [sun-bow, sun-bow]
      - name: {ja: 槍兵形態, en: Standing}
        position: 7
        hit: 8
        armour: 10
        capacity: 15
        weapons: [reed-spear, sun-bow, sun-bow]
  sphinx:
    name: {ja: スフィンクス, en: Sphinx}
    description: {ja: 獣となって駆け、伏せれば砦になる。変形する。, en: "It prowls as a beast, or lies down as a fortress. Transforms."}
    sheets:
      - name: {ja: 獣形態, en: Prowling}
        position: 13
        hit: 8
        armour: 5
        capacity: 14
        weapons: [lion-paw, lion-paw, quills]
      - name: {ja: 砦形態, en: Fortress}
        art: sphinx-fortress
        position: 5
        hit: 9
        armour: 14
        capacity: 12
        weapons: [glare, noon-ray]
  nio:
    name: {ja: ニオウ, en: Nio}
    description: {ja: 門を守る巨像。飛び道具はないが、乱戦に踏み込んだ者は無事では済まない。, en: "A gate's colossus. It cannot shoot, but woe to whoever joins its melee."}
    sheets:
      - {position: 2, hit: 11, armour: 12, capacity: 15, weapons: [sickle-sword, sickle-sword, sickle-sword]}
