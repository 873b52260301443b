# Made for the choice to scan: each Ray hides behind jamming, and has a quick pilot to scan for its gunner.
version: 1
name: {ja: 観測射撃隊, en: Spotters and Guns}
units:
  - frame: ray
    leader: true
    pilots: [marta, niko]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: jammer, at: bridge}
  - frame: ray
    pilots: [noor, yuzu]
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: jammer, at: bridge}
  - frame: ray
    pilots: [basil, cadet]
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: jammer, at: bridge}
  - frame: ray
    pilots: [walt, cadet]
    equipment:
      - {card: cannon, at: foredeck}
      - {card: jammer, at: bridge}
  - frame: ray
    pilots: [oren, haru]
    equipment:
      - {card: howitzer, at: foredeck}
      - {card: jammer, at: bridge}
  - frame: vulture
    pilots: [io]
    equipment:
      - {card: long-rifle, at: right_arm}
      - {card: jammer, at: head}
