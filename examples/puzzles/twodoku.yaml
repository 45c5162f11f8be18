# Two sudokus that share a box. `holes: rest` leaves out every cell that lies in neither.
title: Two Skerries
size: 6x6
holes: rest
rules:
  - sudoku: {at: r1c1 r3c3, size: 4}
  - thermo: r4c3 r3c3 r2c2 r1c1
  - x-sum: {at: top 6, sum: 6}
solution:
  digits: |
    4 2 3 1 _ _
    1 3 4 2 _ _
    3 1 2 4 1 3
    2 4 1 3 4 2
    _ _ 4 2 3 1
    _ _ 3 1 2 4
