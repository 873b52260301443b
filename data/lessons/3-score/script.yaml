version: 1
script:
  - {command: Deploy, unit: 1, to: [12, 2]}
  - {command: Deploy, unit: 2, to: [14, 5]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [3, 6]}
  - {command: Deploy, unit: 2, to: [1, 3]}
  - {command: Ready}
  # Turn 1
  - {command: Stay, unit: 2}
  - {command: Manoeuvre, unit: 1, to: [10, 2]}
  - {command: Manoeuvre, unit: 1, to: [5, 6], teach: objective}
  - {command: Dash, unit: 2, to: [8, 3], teach: approach}
  - {command: Evade, unit: 1}
  - {command: Evade, unit: 1}
  - {command: Evade, unit: 2}
  # Turn 2
  - {command: Manoeuvre, unit: 2, to: [10, 5]}
  - {command: Stay, unit: 1}
  - {command: Stay, unit: 1, teach: keep}
  - {command: Manoeuvre, unit: 2, to: [9, 2], teach: contest}
  - {command: Evade, unit: 2}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 2, teach: cripple}
  - {command: Faces, faces: [5, 6]}
  - {command: Faces, faces: [6, 6]}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 2}
  - {command: Faces, faces: [2, 3]}
  - {command: Evade, unit: 2}
