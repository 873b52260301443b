version: 1
name: {ja: 大砂海, en: The Great Sand Sea}
map: 大砂海
defender:
  squad: ironclads
  player: veteran
