version: 1
name: {ja: 夜の野営地, en: The Night Camp}
map: 砂漠A
challenger:
  squad: ../squads/night-riders.yaml
  player: veteran
