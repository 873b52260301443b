version: 1
name: {ja: 毒針の待ち伏せ, en: The Stingers' Ambush}
map: 竜骨峡谷
challenger:
  squad: stingers
  player: veteran
