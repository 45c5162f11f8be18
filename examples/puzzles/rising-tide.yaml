# A twist defines each cell's value, and the built-in cages and arrow read it.
title: Rising Tide
size: 4
givens: {r3c1: 1, r3c3: 3, r4c3: 2}
rules:
  - sudoku
  - twist:
      name: tide
      text: >-
        Each row and column has one flooded cell. A flooded cell is worth its digit plus its row number; any other is
        worth its digit.
      layers: {flooded: flag}
      value: digit(cell) + cell.row * flooded(cell)
      once: assert all(sum(map(flooded, line)) == 1 for line in rows + columns)
  - cage: {cells: r4c1 r4c2, sum: 11}
  - cage: {cells: r2c3 r2c4, sum: 9}
  - arrow: r3c3 r3c2 r2c2 r1c1
solution:
  digits: |
    3 4 1 2
    2 1 4 3
    1 2 3 4
    4 3 2 1
  flooded: |
    . # . .
    . . . #
    . . # .
    # . . .
