# Stacked outside clues, with wildcards, that sum the runs of a loop.
title: Tally Marks
size: 6x6
givens: {r2c1: 1, r5c4: 4, r6c2: 5}
rules:
  - sudoku
  - loop: {touch: never}
  - japanese-sums: {at: left 1, sums: '14'}
  - japanese-sums: {at: left 3, sums: '9 ?'}
  - japanese-sums: {at: left 6, sums: '1?'}
  - japanese-sums: {at: top 1, sums: '12'}
  - japanese-sums: {at: top 3, sums: '? 5 *'}
  - japanese-sums: {at: top 6, sums: '7'}
solution:
  digits: |
    5 4 3 2 1 6
    1 2 6 3 5 4
    6 3 2 5 4 1
    4 1 5 6 3 2
    3 6 1 4 2 5
    2 5 4 1 6 3
  loop: r1c1 r2c1 r3c1 r3c2 r4c2 r5c2 r5c3 r6c3 r6c4 r6c5 r5c5 r4c5 r4c6 r3c6 r2c6 r2c5 r2c4 r1c4 r1c3 r1c2 r1c1
