format: 1
title: Seal Rock
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 9 --difficulty hard --seed 2`.
seed: 2
size: 9x9
givens: {r3c3: 8}
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r1c2 r1c5 r2c8 r3c4 r3c5 r4c1 r4c3 r7c2 r7c3 r7c6 r8c6 r9c2 r9c6 r9c7 r9c8 r9c9
  - island-sum: {at: left 1, sum: 3}
  - island-sum: {at: left 3, sum: 0}
  - island-sum: {at: left 5, sum: 3}
  - island-sum: {at: top 2, sum: 27}
  - island-sum: {at: top 6, sum: 41}
  - island-sum: {at: top 8, sum: 2}
  - island-sum: {at: top 9, sum: 41}
code: column 8
solution:
  digits: |
    6 3 9 7 4 2 8 5 1
    4 7 5 1 9 8 3 6 2
    2 1 8 6 5 3 9 7 4
    3 5 6 4 2 9 7 1 8
    7 8 2 5 6 1 4 9 3
    1 9 4 3 8 7 6 2 5
    5 6 7 2 3 4 1 8 9
    8 4 1 9 7 5 2 3 6
    9 2 3 8 1 6 5 4 7
  shading: |
    # # # # # . # # .
    . . . . # . . # .
    # # # # # # # # #
    # . . . . . . # .
    # # # # # # # # .
    # . . # . . # . .
    . . # # . . # # .
    . # . # # . . # .
    # # # # . . # # .
