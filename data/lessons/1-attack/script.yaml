version: 1
script:
  - {command: Deploy, unit: 1, to: [12, 4]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [3, 4]}
  - {command: Deploy, unit: 2, to: [2, 3]}
  - {command: Ready}
  # Turn 1
  - {command: Dash, unit: 2, to: [7, 3], teach: dash}
  - {command: Manoeuvre, unit: 1, to: [10, 4]}
  - {command: Manoeuvre, unit: 1, to: [6, 4], teach: manoeuvre}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: attack}
  - {command: Faces, faces: [4, 3]}
  - {command: Faces, faces: [5, 6]}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [1, 2]}
  # Turn 2
  - {command: Stay, unit: 2, teach: stay}
  - {command: Stay, unit: 1}
  - {command: Manoeuvre, unit: 1, to: [8, 4], teach: closer}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: odds}
  - {command: Faces, faces: [1, 3]}
  - {command: Faces, faces: [6, 6]}
  - {command: Evade, unit: 1}
  - {command: Attack, unit: 2, seat: 0, weapon: 0, target: 1, teach: leader}
  - {command: Faces, faces: [3, 4]}
  - {command: Faces, faces: [6, 6]}
