format: 1
size: 4x4
rules:
  - sudoku
  - thermo: r1c1 r1c2 r1c3
  - cage: {cells: r3c1 r4c1, sum: 7}
  - white-dot: r4c1 r4c2
  - twist: {name: beacon, clues: [r2c2, r3c3]}
code: row 1
