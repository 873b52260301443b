version: 1
name: {ja: くず鉄の原, en: The Scrap Field}
map: 砂漠A
defender:
  squad: ../squads/scrappers.yaml
  player: rookie
