# A twist asks whether a built-in clue holds, and so decides which cages lie.
format: 1
title: Poison
size: 6x6
givens: {r5c2: 3, r5c5: 4}
rules:
  - sudoku
  - twist:
      name: poison
      text: Digits in a cage do not repeat. They sum to its number, unless the cage holds a 4, in which case they do not.
      clues:
        - {cells: r1c1 r2c1, sum: 6}
        - {cells: r1c3 r1c4 r2c4, sum: 10}
        - {cells: r1c5 r1c6 r2c6, sum: 10}
        - {cells: r2c2 r2c3, sum: 7}
        - {cells: r3c4 r4c3 r4c4, sum: 14}
        - {cells: r3c5 r4c5 r4c6, sum: 10}
        - {cells: r4c2 r5c2, sum: 9}
        - {cells: r5c1 r6c1, sum: 11}
        - {cells: r5c4 r6c4, sum: 6}
        - {cells: r5c6 r6c6, sum: 5}
      each: |
        assert distinct(map(digit, cells))
        assert holds("cage", cells, sum=clue.sum) != (4 in map(digit, cells))
      draw: cage
solution:
  digits: |
    4 2 5 3 1 6
    3 1 6 2 5 4
    2 5 4 6 3 1
    1 6 3 4 2 5
    6 3 1 5 4 2
    5 4 2 1 6 3
