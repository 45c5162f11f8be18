# An inequality or a wildcard can stand wherever a clue has a number. YAML needs quotes round `>`.
title: Roughly
size: 4x4
rules:
  - sudoku
  - cage: {cells: r1c1 r1c2, sum: <4}
  - cage: {cells: r1c4 r2c4, sum: '>4'}
  - cage: {cells: r2c2 r2c3, sum: '>4'}
  - cage: {cells: r3c1 r4c1, sum: <5}
  - cage: {cells: r3c2 r3c3, sum: '>5'}
  - x-sum: {at: left 2, sum: '1?'}
solution:
  digits: |
    2 1 3 4
    4 3 2 1
    1 2 4 3
    3 4 1 2
