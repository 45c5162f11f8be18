# A plain division into regions, on which a twist builds.
title: Nines
size: 6x6
givens: |
  . . . 4 . .
  . . 2 . . .
  . . . . . .
  . . . . 2 .
  . . . 3 . 4
  . . . . . .
rules:
  - sudoku
  - division: {max: 4}
  - twist:
      name: nines
      text: The digits of each region sum to 9.
      once: |
        for part in regions():
            assert sum(map(digit, part)) == 9
solution:
  digits: |
    6 3 1 4 5 2
    5 4 2 6 3 1
    1 2 6 5 4 3
    3 5 4 1 2 6
    2 1 5 3 6 4
    4 6 3 2 1 5
  regions: |
    1 1 2 3 3 4
    5 5 2 2 4 4
    6 6 6 7 7 4
    8 9 9 10 10 10
    8 11 11 11 12 13
    8 14 14 12 12 13
