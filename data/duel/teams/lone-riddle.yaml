version: 1
name: {ja: ひとつの謎, en: Lone Riddle}
description:
  ja: 獣で攻め、傷ついたら砦で耐える。
  en: "Hunts as a beast, and holds out as a fortress."
members:
  - {relic: sphinx, pilot: kaito}
