# Two rules change values here, and `alone` keeps their cells apart.
title: Give and Take
size: 4x4
rules:
  - sudoku
  - doublers: {alone: true}
  - negators
  - cage: {cells: r1c1 r1c2, sum: 2}
  - cage: {cells: r1c4 r2c4, sum: 10}
  - cage: {cells: r2c2 r2c3, sum: -2}
  - cage: {cells: r3c1 r4c1, sum: 5}
  - cage: {cells: r3c2 r3c3, sum: 2}
  - cage: {cells: r4c3 r4c4, sum: 3}
solution:
  digits: |
    4 3 1 2
    2 1 3 4
    1 2 4 3
    3 4 2 1
  doublers: r1c2 r2c4 r3c1 r4c3
  negators: r1c1 r2c3 r3c2 r4c4
