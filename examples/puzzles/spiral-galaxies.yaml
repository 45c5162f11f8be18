# Galaxies with centres on cells, sides and corners. No digit repeats in one.
title: Small Universe
size: 6x6
givens: |
  . . . . 4 .
  2 . . . . .
  4 . . . . .
  . . . . . .
  6 . . 5 . 4
  . . . 1 6 .
rules:
  - sudoku
  - galaxies
  - region-distinct
  - galaxy: r1c4 r2c4
  - galaxy: r1c6
  - galaxy: r2c2 r2c3
  - galaxy: r2c5 r3c6
  - galaxy: r3c1 r4c1
  - galaxy: r3c4 r4c4
  - galaxy: r4c2
  - galaxy: r5c3
  - galaxy: r5c5 r5c6
  - galaxy: r6c2
  - galaxy: r6c4 r6c5
solution:
  digits: |
    1 6 3 2 4 5
    2 4 5 6 3 1
    4 1 2 3 5 6
    3 5 6 4 1 2
    6 3 1 5 2 4
    5 2 4 1 6 3
  regions: |
    1 2 2 3 4 5
    1 2 2 3 4 4
    1 2 2 6 4 4
    1 7 8 6 9 4
    1 8 8 8 9 9
    1 10 8 11 11 9
