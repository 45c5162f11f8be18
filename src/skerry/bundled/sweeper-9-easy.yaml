format: 1
title: Crooked Race
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT. Made by Skerry 0.1.0 with `skerry generate nurikabe-sweeper --size 9 --difficulty easy --seed 2`.
seed: 2
size: 9x9
givens: |
  . . . 3 . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 1 . . . . . .
  . . . . . . . . .
  . . . 9 . . . . .
  . . . . . . 8 . .
  . 3 . . . . . . .
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r1c3 r2c2 r3c1 r3c7 r4c2 r4c3 r4c4 r4c5 r5c2 r5c4 r5c7 r7c3 r8c5
  - island-sum: {at: left 2, sum: 1}
  - island-sum: {at: left 3, sum: 26}
  - island-sum: {at: left 4, sum: 29}
  - island-sum: {at: left 5, sum: 2}
  - island-sum: {at: left 7, sum: 2}
  - island-sum: {at: top 1, sum: 28}
  - island-sum: {at: top 2, sum: 0}
  - island-sum: {at: top 3, sum: 34}
  - island-sum: {at: top 4, sum: 22}
  - island-sum: {at: top 5, sum: 22}
  - island-sum: {at: top 8, sum: 41}
  - island-sum: {at: top 9, sum: 8}
code: column 8
solution:
  digits: |
    9 2 7 3 4 5 6 8 1
    1 5 4 8 9 6 2 3 7
    6 8 3 1 2 7 4 5 9
    3 6 5 4 7 2 1 9 8
    8 4 1 6 3 9 7 2 5
    7 9 2 5 1 8 3 6 4
    2 7 6 9 8 4 5 1 3
    4 1 9 2 5 3 8 7 6
    5 3 8 7 6 1 9 4 2
  shading: |
    # # . . . . . . #
    . # # # # # # # #
    . # . . # . . . #
    . # . . . # . . #
    # # # # # # # . #
    . # . . # . . . #
    . # # # # # # # #
    . # . . . # . . .
    . # . . . # . . .
