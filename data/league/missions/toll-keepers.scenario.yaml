version: 1
name: {ja: 竜骨の関所, en: The Canyon Toll}
map: 竜骨峡谷
defender:
  squad: ../squads/toll-keepers.yaml
  player: rookie
