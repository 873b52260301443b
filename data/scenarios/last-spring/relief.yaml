version: 1
name: {ja: 救援隊, en: Relief}
units:
  - frame: ray
    pilots: [marta, walt]
    equipment:
      - {card: autocannon, at: foredeck}
      - {card: machine-gun, at: port}
