format: 1
title: Windward Haven
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 6 --difficulty medium --seed 2`.
seed: 2
size: 6x6
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r1c5 r2c2 r4c1 r4c3 r4c6 r5c2 r5c3 r6c4
  - island-sum: {at: left 2, sum: 3}
  - island-sum: {at: left 4, sum: 4}
  - island-sum: {at: top 3, sum: 0}
  - island-sum: {at: top 5, sum: 2}
code: column 5
solution:
  digits: |
    5 2 1 3 6 4
    4 6 3 1 5 2
    6 4 2 5 1 3
    3 1 5 2 4 6
    2 5 6 4 3 1
    1 3 4 6 2 5
  shading: |
    . . # . # .
    # # # . # .
    . . # . # .
    . . # # # #
    . . # . # .
    # # # . . .
