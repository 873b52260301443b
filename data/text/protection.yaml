# The hangar's body sheet: what protects each location.
protection.guard: {ja: "ガード {n}%", en: "Guard {n}%"}
protection.armour: {ja: "装甲 {n}%", en: "Armour {n}%"}
protection.sacrifice: {ja: "身代わり {n}%", en: "Sacrifice {n}%"}
protection.none: {ja: "無防備 {n}%", en: "Unprotected {n}%"}
protection.percent: {ja: "{n}%", en: "{n}%"}
protection.card.guard: {ja: "{card}は青い部位をガードできます（被弾の{near}%）", en: "{card} guards the blue locations: {near}% of hits"}
protection.card.armour: {ja: "{card}：装甲は被弾の{own}%、身代わりは青い部位（{near}%）", en: "{card}: armour on {own}% of hits, a sacrifice for {near}%"}
protection.card.sacrifice: {ja: "{card}は青い部位の身代わりになれます（被弾の{near}%）", en: "{card} can be sacrificed for the blue locations: {near}%"}
protection.tip:
  ja: 被弾のうち、それぞれの方法で受けられる割合です。同じ番号の部位からは、受ける側が選べます。部位を狙われたときは選べません。
  en: The share of hits that can be met in each way. Of locations with one number you pick, unless the attacker has aimed.
protection.tip.guard: {ja: "周辺の盾でガードできます（ガード値{n}）。", en: "A shield nearby can guard it for {n}."}
protection.tip.armour: {ja: "装甲が{n}あります。", en: "It has armour {n}."}
protection.tip.sacrifices: {ja: "身代わりにできる装備：{n}枚", en: "Cards that can be sacrificed for it: {n}"}
protection.tip.none: {ja: 無防備です。周辺に、盾も身代わりにできる装備もありません。, en: "Unprotected: there is no shield nearby, and no card to sacrifice."}
