format: 1
title: Ring Road
size: 6x6
givens: |
  4 . . . . 3
  . . . . . .
  . . . 5 . .
  . . . . . .
  . . . . 5 .
  1 . . . . .
rules:
  - sudoku
  - loop:
      touch: never
      as:
        whisper: {gap: 3}
  - on-loop: r1c5 r3c6
  - off-loop: r2c6
solution:
  digits: |
    4 1 5 2 6 3
    2 6 3 4 1 5
    3 2 6 5 4 1
    5 4 1 3 2 6
    6 3 4 1 5 2
    1 5 2 6 3 4
  loop: r1c2 r2c2 r3c2 r3c3 r4c3 r5c3 r5c4 r5c5 r5c6 r4c6 r3c6 r3c5 r2c5 r1c5 r1c4 r1c3 r1c2
