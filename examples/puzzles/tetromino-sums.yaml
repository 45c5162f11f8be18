# A tiling, with a twist that reads each piece's shape and digits.
title: Odd Pieces
size: 6x6
givens: |
  . . . . . 6
  . . . . . .
  6 . . . . .
  . . . 4 . .
  . . . . 2 3
  . . 1 . . .
rules:
  - sudoku
  - tiling: tetrominoes
  - region-distinct
  - twist:
      name: shape-sums
      text: The digits of an L sum to 12, and those of a T to 16. No two pieces of one shape share a side.
      once: |
        for piece in regions():
            if shape(piece) in ("L4", "T4"):
                assert sum(map(digit, piece)) == {"L4": 12, "T4": 16}[shape(piece)]
        for a, b in dominoes:
            assert same_region(a, b) or shape(region(a)) != shape(region(b))
solution:
  digits: |
    5 2 4 3 1 6
    1 6 3 5 4 2
    6 4 5 2 3 1
    3 1 2 4 6 5
    4 5 6 1 2 3
    2 3 1 6 5 4
  regions: |
    1 2 2 3 3 3
    1 2 2 4 4 3
    1 5 6 6 4 4
    1 5 5 6 7 7
    8 8 5 6 7 7
    8 8 9 9 9 9
