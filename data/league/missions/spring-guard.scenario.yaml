version: 1
name: {ja: 三日月の泉, en: The Crescent Spring}
map: 三日月の泉
defender:
  squad: ../squads/spring-guard.yaml
  player: veteran
