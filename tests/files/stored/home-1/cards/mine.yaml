abilities:
  calm:
    name: {ja: 沈着, en: Calm}
    when: {moved: false}
    modifiers: {attack: 1}
pilots:
  ada:
    name: Ada
    cost: 6
    endurance: 6
    judgement: 5
    skills: {humanoid: 4}
    abilities: [calm]
equipment:
  harpoon:
    name: {ja: 銛, en: Harpoon}
    fits: [hand, outer]
    cost: 5
    weight: 3
    weapon: {accuracy: 10, damage: 18, max_range: 3, uses: 2}
