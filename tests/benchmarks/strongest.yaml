# The strongest squad that a search has found. Measure it after any change of cards: gearfront balance FILE
version: 1
name: {ja: 強豪1号, en: Contender 1}
units:
- frame: scarab
  pilots: [gantz]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
  - {card: charge, at: left_shoulder}
- frame: scarab
  pilots: [io]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
- frame: scarab
  pilots: [rui]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
  - {card: scope, at: hip}
- frame: scarab
  pilots: [zahra]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
  - {card: scope, at: hip}
- frame: scarab
  leader: true
  pilots: [mina]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
  - {card: knife, at: left_shoulder}
  - {card: scope, at: hip}
- frame: scarab
  pilots: [kaya]
  equipment:
  - {card: shield, at: left_arm}
  - {card: piercing-rifle, at: right_arm}
  - {card: scope, at: hip}
- frame: ray
  pilots: [noor]
  equipment:
  - {card: autocannon, at: foredeck}
  - {card: buckler, at: starboard}
  - {card: shock-seat, at: bridge}
  - {card: jammer, at: stern}
