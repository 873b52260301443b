version: 1
name: {ja: スナワニ号, en: The Sand Crocodile}
units:
  - frame: crocodile
    name: {ja: スナワニ号, en: Crocodile}
    leader: true
    pilots: [noor, basil, oren, walt]
    equipment:
      - {card: naval-gun, at: foredeck}
      - {card: naval-gun, at: aft_deck}
      - {card: autocannon, at: bow}
      - {card: machine-gun, at: port}
      - {card: machine-gun, at: starboard}
      - {card: armor, at: port_bow}
      - {card: armor, at: starboard_bow}
