version: 1
name: {ja: 廃都ザハラ, en: The Ruins of Zahara}
map: 廃都ザハラ
defender:
  squad: ../squads/ruin-wardens.yaml
  player: veteran
