# What made a squad legal in the first release. No later card may ask more or offer less.
frames:
  caracal: {cost: 7, seats: 1, size: 1, hardpoints: [head inner, left_arm hand, right_arm hand, right_shoulder outer, right_leg outer, hip inner], standard: [knife]}
  fennec: {cost: 12, seats: 1, size: 1, hardpoints: [head inner, left_arm hand, right_arm hand, back_a outer, waist outer], standard: []}
  jerboa: {cost: 12, seats: 1, size: 1, hardpoints: [chest inner, right_arm hand, back_b outer, left_leg outer, hip inner], standard: []}
  vulture: {cost: 6, seats: 1, size: 1, hardpoints: [head inner, left_arm hand, right_arm hand, back_a outer, waist outer], standard: []}
  camel: {cost: 4, seats: 1, size: 1, hardpoints: [back_a heavy, back_b outer, left_shoulder outer, right_arm hand, torso outer, waist inner], standard: []}
  scarab: {cost: 6, seats: 1, size: 1, hardpoints: [left_arm hand, right_arm hand, chest outer, torso outer, left_shoulder outer, hip inner], standard: []}
  jackal: {cost: 5, seats: 1, size: 1, hardpoints: [left_arm hand, right_arm hand, left_shoulder outer, waist outer], standard: []}
  ibex: {cost: 17, seats: 1, size: 1, hardpoints: [head inner, left_arm hand, right_arm hand, back_a outer, left_leg outer], standard: [sabre]}
  gecko: {cost: 7, seats: 1, size: 1, hardpoints: [turret heavy, hatch outer, glacis outer, engine inner], standard: []}
  tortoise: {cost: 7, seats: 1, size: 2, hardpoints: [turret heavy, hatch outer, glacis outer, left_side outer, hull inner], standard: [cannon]}
  scorpion: {cost: 10, seats: 2, size: 2, hardpoints: [turret heavy, left_side hand, right_side hand, glacis outer, mast inner, engine inner], standard: [claw]}
  ray: {cost: 11, seats: 2, size: 2, hardpoints: [foredeck heavy, port outer, starboard outer, bridge inner, stern outer], standard: []}
  whale: {cost: 10, seats: 3, size: 3, hardpoints: [foredeck heavy, aft_deck heavy, port outer, starboard outer, bow outer, bridge inner, stern inner], standard: []}
pilots:
  mina: {cost: 9, judgement: 7}
  niko: {cost: 6, judgement: 8}
  haru: {cost: 6, judgement: 6}
  io: {cost: 7, judgement: 6}
  boz: {cost: 4, judgement: 3}
  dona: {cost: 5, judgement: 4}
  marta: {cost: 6, judgement: 5}
  walt: {cost: 4, judgement: 3}
  pip: {cost: 3, judgement: 4}
  gantz: {cost: 8, judgement: 4}
  rui: {cost: 9, judgement: 7}
  sefa: {cost: 7, judgement: 6}
  oren: {cost: 5, judgement: 4}
  tilda: {cost: 7, judgement: 5}
  zahra: {cost: 7, judgement: 6}
  yuzu: {cost: 6, judgement: 8}
  noor: {cost: 5, judgement: 4}
  kaya: {cost: 8, judgement: 6}
  basil: {cost: 6, judgement: 3}
  ume: {cost: 5, judgement: 4}
  jin: {cost: 7, judgement: 6}
  recruit: {cost: 2, judgement: 3}
  cadet: {cost: 3, judgement: 5}
  driver: {cost: 3, judgement: 4}
equipment:
  rifle: {cost: 5, fits: [hand]}
  machine-gun: {cost: 4, fits: [hand, outer]}
  long-rifle: {cost: 9, fits: [hand]}
  pistol: {cost: 4, fits: [hand, outer]}
  shotgun: {cost: 5, fits: [hand]}
  heat-ray: {cost: 11, fits: [hand]}
  flamer: {cost: 5, fits: [hand, heavy]}
  bazooka: {cost: 6, fits: [hand]}
  grenade: {cost: 4, fits: [outer, hand]}
  rocket: {cost: 4, fits: [outer]}
  missile: {cost: 6, fits: [outer]}
  autocannon: {cost: 7, fits: [heavy]}
  cannon: {cost: 9, fits: [heavy]}
  mortar: {cost: 6, fits: [heavy]}
  howitzer: {cost: 10, fits: [heavy]}
  knife: {cost: 4, fits: [hand, outer]}
  sabre: {cost: 4, fits: [hand]}
  lance: {cost: 5, fits: [hand]}
  hammer: {cost: 5, fits: [hand]}
  pile-driver: {cost: 5, fits: [hand]}
  claw: {cost: 5, fits: [hand]}
  buckler: {cost: 4, fits: [outer, hand]}
  shield: {cost: 5, fits: [hand]}
  tower-shield: {cost: 6, fits: [hand]}
  armor: {cost: 4, fits: [outer]}
  plating: {cost: 6, fits: [outer]}
  cloak: {cost: 8, fits: [outer]}
  scope: {cost: 4, fits: [inner]}
  radar: {cost: 4, fits: [inner]}
  kite: {cost: 4, fits: [outer]}
  smoke: {cost: 4, fits: [outer]}
  jet: {cost: 4, fits: [inner]}
  booster: {cost: 4, fits: [outer]}
  dynamo: {cost: 4, fits: [inner]}
  shock-seat: {cost: 4, fits: [inner]}
  computer: {cost: 8, fits: [inner]}
  rack: {cost: 4, fits: [outer], hardpoints: [outer, outer]}
  turret: {cost: 4, fits: [outer], hardpoints: [hand]}
  cradle: {cost: 4, fits: [outer], hardpoints: [heavy]}
obstacles:
  barricade: {cost: 2}
  corner-wall: {cost: 3}
  foxhole: {cost: 1}
  trench: {cost: 2}
  wire: {cost: 1}
