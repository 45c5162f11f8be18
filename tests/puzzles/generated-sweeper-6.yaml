format: 1
title: Herring Roads
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 6 --difficulty easy --seed 2`.
seed: 2
size: 6x6
givens: {r6c6: 3}
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r1c2 r2c2 r2c6 r3c1 r4c3 r5c1 r6c3
  - island-sum: {at: left 2, sum: 20}
  - island-sum: {at: left 3, sum: 2}
  - island-sum: {at: left 6, sum: 2}
  - island-sum: {at: top 2, sum: 20}
  - island-sum: {at: top 6, sum: 18}
code: column 5
solution:
  digits: |
    1 5 3 4 2 6
    6 4 2 1 3 5
    4 1 5 3 6 2
    2 3 6 5 4 1
    3 6 1 2 5 4
    5 2 4 6 1 3
  shading: |
    . . # # # .
    . . . # . .
    # # # # # .
    # . # . # .
    # . # . # .
    # . # # # #
