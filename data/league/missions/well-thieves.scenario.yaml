version: 1
name: {ja: 涸れかけの井戸, en: The Failing Well}
map: 隊商の十字路
challenger:
  squad: ../squads/well-thieves.yaml
  player: rookie
