# A nurikabe in which each island has one circle, whose digit is its size.
title: Skerries
size: 6x6
givens: |
  . 1 . . . .
  . . . 5 . .
  . . . . . .
  . . . . . .
  . . . . . 3
  . . . . . 1
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-clues: exactly-one
  - island-size: r1c2 r2c5 r4c1 r4c4 r6c6
solution:
  digits: |
    5 1 6 3 4 2
    2 4 3 5 1 6
    6 2 5 1 3 4
    4 3 1 6 2 5
    1 5 2 4 6 3
    3 6 4 2 5 1
  shading: |
    # . # # # #
    # # . # . #
    . # . . # #
    . # # . . #
    . . # . # #
    # # # # # .
