version: 1
name: {ja: 太陽の軍勢, en: Sun Host}
description:
  ja: 速さと射程で先手を取る。
  en: "Speed and reach take the first shot."
members:
  - {relic: obelisk, pilot: layla}
  - {relic: sphinx, pilot: kaito}
  - {relic: ibis, pilot: bakr}
  - {relic: haniwa, pilot: tariq}
