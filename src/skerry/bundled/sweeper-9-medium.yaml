format: 1
title: Narrow Cove
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 9 --difficulty medium --seed 2`.
seed: 2
size: 9x9
givens: {r1c1: 9, r4c1: 5, r7c8: 4}
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r1c3 r1c5 r1c8 r2c1 r2c2 r2c6 r3c2 r3c7 r4c1 r4c2 r4c5 r5c1 r7c6 r8c5 r8c7 r9c2
  - island-sum: {at: left 2, sum: 5}
  - island-sum: {at: left 3, sum: 42}
  - island-sum: {at: left 7, sum: 1}
  - island-sum: {at: left 9, sum: 0}
  - island-sum: {at: top 1, sum: 3}
  - island-sum: {at: top 2, sum: 27}
  - island-sum: {at: top 3, sum: 22}
  - island-sum: {at: top 4, sum: 16}
  - island-sum: {at: top 6, sum: 2}
  - island-sum: {at: top 9, sum: 42}
code: column 8
solution:
  digits: |
    9 2 7 4 3 8 1 6 5
    4 6 1 7 2 5 8 9 3
    3 5 8 6 9 1 7 2 4
    5 7 9 1 6 4 2 3 8
    2 1 6 5 8 3 4 7 9
    8 4 3 2 7 9 5 1 6
    7 8 5 9 1 6 3 4 2
    1 9 4 3 5 2 6 8 7
    6 3 2 8 4 7 9 5 1
  shading: |
    # . . # # # . # .
    # # # # . # # # .
    . . . . . # . # .
    # . # # # # . # .
    # # # . . # . # .
    # . . . # # . # .
    # # # # . # # # #
    # . . . . . . . .
    # # # # # # # # #
