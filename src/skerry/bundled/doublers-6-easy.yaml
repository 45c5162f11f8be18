format: 1
title: Double Take
size: 6x6
rules:
  - sudoku
  - doublers
  - cage: {cells: r1c1 r1c2, sum: 3}
  - cage: {cells: r1c4 r1c5 r1c6, sum: 17}
  - cage: {cells: r2c1 r3c1, sum: 9}
  - cage: {cells: r2c2 r2c3, sum: 17}
  - cage: {cells: r2c5 r3c5, sum: 3}
  - cage: {cells: r3c3 r3c4, sum: 5}
  - cage: {cells: r4c2 r5c2, sum: 10}
  - cage: {cells: r4c3 r4c4, sum: 4}
  - cage: {cells: r4c6 r5c6, sum: 7}
  - cage: {cells: r5c4 r5c5, sum: 5}
  - cage: {cells: r6c1 r6c2 r6c3, sum: 6}
  - cage: {cells: r6c5 r6c6, sum: 14}
solution:
  digits: |
    2 1 4 5 6 3
    3 5 6 4 1 2
    6 4 3 1 2 5
    5 2 1 3 4 6
    4 6 5 2 3 1
    1 3 2 6 5 4
  doublers: r1c6 r2c3 r3c4 r4c2 r5c1 r6c5
