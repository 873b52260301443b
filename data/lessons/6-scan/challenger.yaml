version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: tortoise
    leader: true
    pilots: boz
    without: [cannon]
    equipment:
      - {card: mortar, at: turret}
  - frame: fennec
    pilots: niko
