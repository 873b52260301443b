version: 1
script:
  - {command: Deploy, unit: 1, to: [12, 4]}
  - {command: Deploy, unit: 2, to: [12, 5]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [3, 4]}
  - {command: Ready}
  # Turn 1
  - {command: Manoeuvre, unit: 1, to: [9, 4]}
  - {command: Manoeuvre, unit: 2, to: [10, 5]}
  - {command: Manoeuvre, unit: 1, to: [6, 4], teach: advance}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: first}
  - {command: Faces, faces: [3, 3]}
  - {command: Faces, faces: [6, 6]}
  - {command: Attack, unit: 2, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [4, 6]}
  - {command: Faces, faces: [2, 4]}
  - {command: Defend, location: chest, guard: 2, teach: guard}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [2, 3]}
  - {command: Faces, faces: [3, 4]}
  - {command: Defend, location: torso, teach: take}
  # Turn 2
  - {command: Stay, unit: 1}
  - {command: Stay, unit: 2}
  - {command: Stay, unit: 1, teach: hold}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: again}
  - {command: Faces, faces: [1, 3]}
  - {command: Faces, faces: [6, 6]}
  - {command: Attack, unit: 2, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [6, 4]}
  - {command: Faces, faces: [4, 5]}
  - {command: Defend, location: right_leg, sacrifice: 0, teach: sacrifice}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [1, 1]}
  # Turn 3
  - {command: Stay, unit: 1}
  - {command: Stay, unit: 2}
  - {command: Stay, unit: 1, teach: spent}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: finish}
  - {command: Faces, faces: [4, 3]}
  - {command: Faces, faces: [6, 6]}
