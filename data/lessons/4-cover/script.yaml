version: 1
script:
  - {command: Deploy, unit: 1, to: [12, 3]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [3, 3]}
  - {command: Deploy, unit: 2, to: [3, 5]}
  - {command: Ready}
  # Turn 1
  - {command: Manoeuvre, unit: 1, to: [11, 3]}
  - {command: Manoeuvre, unit: 1, to: [4, 1], teach: hide}
  - {command: Manoeuvre, unit: 2, to: [5, 6], teach: cover}
  - {command: Evade, unit: 2, teach: evade}
  - {command: Evade, unit: 1}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 2}
  - {command: Faces, faces: [4, 4]}
  # Turn 2
  - {command: Manoeuvre, unit: 1, to: [8, 4]}
  - {command: Manoeuvre, unit: 1, to: [7, 2], teach: step_out}
  - {command: Stay, unit: 2, teach: keep}
  - {command: Evade, unit: 2, teach: evade_again}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: ambush}
  - {command: Faces, faces: [5, 5]}
  - {command: Faces, faces: [6, 6]}
