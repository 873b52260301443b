version: 1
name: {ja: 訓練生, en: Cadets}
units:
  - frame: camel
    leader: true
    pilots: boz
    equipment:
      - {card: mortar, at: back_a}
  - frame: fennec
    pilots: niko
