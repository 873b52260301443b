version: 1
script:
  - {command: Deploy, unit: 1, to: [13, 6]}
  - {command: Ready}
  - {command: Deploy, unit: 1, to: [2, 5], teach: deploy_gun}
  - {command: Deploy, unit: 2, to: [3, 4], teach: deploy_scout}
  - {command: Ready, teach: ready}
  # Turn 1
  - {command: Stay, unit: 1, teach: blip}
  - {command: Stay, unit: 1}
  - {command: Manoeuvre, unit: 2, to: [5, 6], teach: scout}
  - {command: Scan, unit: 2, seat: 0, blip: [13, 6], teach: scan}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1, teach: indirect}
  - {command: Faces, faces: [4, 6]}
  - {command: Faces, faces: [6, 6]}
  # Turn 2
  - {command: Stay, unit: 1, teach: lost}
  - {command: Stay, unit: 2, teach: keep}
  - {command: Scan, unit: 2, seat: 0, blip: [13, 6], teach: scan_again}
  - {command: Attack, unit: 1, seat: 0, weapon: 0, target: 1, teach: finish}
  - {command: Faces, faces: [4, 5]}
  - {command: Faces, faces: [6, 6]}
