# Three grey lines are of three different kinds.
format: 1
title: Which is which
size: 6x6
givens: |
  . . . . . .
  . . . . . .
  . . 3 . . .
  1 . . . 4 .
  . . . . . .
  . . 2 . . 4
rules:
  - sudoku
  - ambiguous:
      kinds:
        - renban
        - whisper: {gap: 3}
        - region-sum
      clues:
        - r1c6 r1c5 r2c5 r2c4 r3c4 r4c4
        - r3c1 r2c1 r1c1 r1c2 r2c2
        - r6c5 r6c6 r5c6 r4c6 r4c5 r3c5
      match: different
solution:
  digits: |
    3 1 6 4 2 5
    2 5 4 1 6 3
    4 2 3 6 5 1
    1 6 5 3 4 2
    5 4 1 2 3 6
    6 3 2 5 1 4
