version: 1
name: {ja: 女王の隊商, en: The Queen's Caravan}
map: 砂漠A
defender:
  squad: caravan
  player: ace
