version: 1
name: {ja: 月の軍勢, en: Moon Host}
description:
  ja: 重い装甲で受け止め、撃ち返す。
  en: "Heavy armour takes the blow, and answers it."
members:
  - {relic: dogu, pilot: iwao}
  - {relic: djinn, pilot: akari}
  - {relic: anubis, pilot: suzu}
  - {relic: haniwa, pilot: olga}
