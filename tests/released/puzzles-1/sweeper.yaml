# Each key of format 1 but fog, in the ways that people write them.
format: 1
title: Herring Roads
author: Skerry
source: In the rules of Nurikabe Sweeper by KNT.
text: |
  Sudoku and nurikabe rules apply.
  Circled digits count the coast.
digits: 1-6
seed: 2
size: 6x6
givens: {r1c2: 5, r5c5: 5}
rules:
  - sudoku
  - nurikabe
  - island-distinct
  - island-size-digit
  - edge-sweeper: r3c1 r3c3 r5c1 r6c3 r6c6
  - island-sum: {at: left 3, sum: 2}
  - island-sum: {at: left 6, sum: 2}
  - island-sum: {at: top 2, sum: 20}
  - island-sum: {at: top 3, sum: 2}
  - island-sum: {at: top 4, sum: 7}
  - island-sum: {at: top 5, sum: 3}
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
