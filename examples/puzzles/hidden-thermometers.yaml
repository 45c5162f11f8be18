# Several paths that are all alike, each laid out as a thermometer.
title: Cold Snap
size: 6x6
givens: {r2c2: 6}
rules:
  - sudoku
  - paths:
      ends:
        - {from: r1c1, to: r3c2}
        - {from: r6c2, to: r4c3}
        - {from: r3c6, to: r5c5}
        - {from: r1c5, to: r2c3}
      as: thermo
solution:
  digits: |
    1 4 3 5 2 6
    2 6 5 4 3 1
    4 5 2 6 1 3
    3 1 6 2 5 4
    5 3 4 1 6 2
    6 2 1 3 4 5
  path:
    - r1c1 r2c1 r3c1 r3c2
    - r1c5 r2c5 r2c4 r2c3
    - r3c6 r4c6 r4c5 r5c5
    - r6c2 r5c2 r5c3 r4c3
