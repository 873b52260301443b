version: 1
name: {ja: 墓守, en: Tomb Guard}
description:
  ja: 番人と獣が斬り込み、石柱が遠くから狙う。
  en: "Two close in, and a pillar takes aim from afar."
members:
  - {relic: anubis, pilot: kaito}
  - {relic: sphinx, pilot: iwao}
  - {relic: obelisk, pilot: olga}
