version: 1
script:
  - {command: Deploy, unit: 1, to: [12, 4]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [3, 4]}
  - {command: Ready}
  # Turn 1
  - {command: Manoeuvre, unit: 1, to: [9, 4]}
  - {command: Manoeuvre, unit: 1, to: [7, 4], teach: close_in}
  - {command: Evade, unit: 1, teach: wait}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [1, 1]}
  # Turn 2
  - {command: Stay, unit: 1}
  - {command: Manoeuvre, unit: 1, to: [8, 4], teach: adjacent}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, teach: unaimed}
  - {command: Faces, faces: [3, 4]}
  - {command: Faces, faces: [2, 4]}
  - {command: Defend, location: chest, sacrifice: 2}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1}
  - {command: Faces, faces: [1, 1]}
  # Turn 3
  - {command: Stay, unit: 1}
  - {command: Stay, unit: 1, teach: sheet}
  - {command: Attack, unit: 1, seat: 0, weapon: 1, target: 1, aimed_at: left_foot, teach: aim}
  - {command: Faces, faces: [4, 6]}
