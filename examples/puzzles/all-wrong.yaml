# Every clue is drawn as usual, and false.
format: 1
title: All wrong
size: 6x6
givens: |
  . . . . . .
  . 4 . . 1 .
  . . . . 6 .
  . . 3 . . .
  . . . . . 2
  . . . . . .
rules:
  - sudoku
  - not:
      - {black-dot: r1c6 r2c6}
      - {black-dot: r2c2 r2c3}
      - {black-dot: r4c1 r5c1}
      - {black-dot: r4c4 r5c4}
      - {even: r1c1 r1c6 r2c1 r2c3 r3c2 r5c1 r6c4}
      - {odd: r6c6}
      - {white-dot: r2c5 r2c6}
      - {white-dot: r2c5 r3c5}
      - {white-dot: r3c2 r3c3}
      - {white-dot: r5c1 r5c2}
      - {white-dot: r6c1 r6c2}
solution:
  digits: |
    1 2 6 3 4 5
    3 4 5 2 1 6
    2 5 1 4 6 3
    4 6 3 5 2 1
    5 1 4 6 3 2
    6 3 2 1 5 4
