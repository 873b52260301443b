version: 1
name: {ja: 動くくず鉄, en: Walking Scrap}
units:
  - frame: junker
    pilots: recruit
    equipment:
      - {card: pistol, at: right_arm}
  - frame: junker
    pilots: recruit
    equipment:
      - {card: hammer, at: right_arm}
  - frame: junker
    pilots: recruit
    equipment:
      - {card: machine-gun, at: right_arm}
