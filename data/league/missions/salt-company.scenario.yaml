version: 1
name: {ja: 塩の街道, en: The Salt Road}
map: 隊商の十字路
challenger:
  squad: ../squads/salt-company.yaml
  player: veteran
