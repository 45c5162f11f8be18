format: 1
title: White Point
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 6 --difficulty hard --seed 2`.
seed: 2
size: 6x6
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r2c6 r3c1 r4c1 r4c4 r4c5 r5c1 r5c6
  - island-sum: {at: left 2, sum: 3}
  - island-sum: {at: left 3, sum: 19}
  - island-sum: {at: left 4, sum: 0}
  - island-sum: {at: left 6, sum: 10}
  - island-sum: {at: top 3, sum: 4}
  - island-sum: {at: top 6, sum: 1}
code: column 5
solution:
  digits: |
    1 4 6 2 3 5
    3 2 5 6 1 4
    6 5 2 3 4 1
    4 1 3 5 6 2
    5 6 4 1 2 3
    2 3 1 4 5 6
  shading: |
    . . # . . #
    . # # # # #
    . . # . . .
    # # # # # #
    # . . # . #
    . . # # . #
