version: 1
name: {ja: 土の一座, en: Clay Band}
description:
  ja: 堅い守りと相殺で、敵の撃ち終わりを待つ。
  en: "Armour and offsets, until the enemy has spent its rank."
members:
  - {relic: dogu, pilot: layla}
  - {relic: haniwa, pilot: akari}
  - {relic: djinn, pilot: tariq}
