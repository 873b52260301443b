# The game has since shipped cards with these ids.
equipment:
  piercing-rifle: {name: Old piercing-rifle, fits: heavy, cost: 30, weight: 9}
  needle-gun: {name: Old needle-gun, fits: heavy, cost: 30, weight: 9}
  arc-gun: {name: Old arc-gun, fits: heavy, cost: 30, weight: 9}
  cluster-rocket: {name: Old cluster-rocket, fits: heavy, cost: 30, weight: 9}
  charge: {name: Old charge, fits: heavy, cost: 30, weight: 9}
  rangefinder: {name: Old rangefinder, fits: heavy, cost: 30, weight: 9}
  jammer: {name: Old jammer, fits: heavy, cost: 30, weight: 9}
  camouflage: {name: Old camouflage, fits: heavy, cost: 30, weight: 9}
terrain:
  hulk: {name: Old hulk, cost: 2}
obstacles:
  mines: {name: Old mines, terrain: rock, cost: 1, shape: [x]}
