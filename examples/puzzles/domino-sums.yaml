# A tiling that only has to exist: an unknown for each placement, of which one covers each cell.
title: Threes and Sevens
size: 4
givens: {r2c3: 2, r2c4: 4, r3c4: 1, r4c1: 4}
rules:
  - sudoku
  - twist:
      name: tiling
      text: The grid can be tiled with dominoes, each of which sums to 3 or 7. No domino crosses a wall.
      draw: wall
      clues: [r1c1 r1c2, r3c3 r3c4]
      once: |
        walls = [set(clue.cells) for clue in clues]
        laid = [(unknown(0, 1), pair) for pair in dominoes if set(pair) not in walls]
        for c in grid:
            assert sum(used for used, pair in laid if c in pair) == 1
        for used, pair in laid:
            assert not used or sum(map(digit, pair)) in (3, 7)
solution:
  digits: |
    2 4 1 3
    1 3 2 4
    3 2 4 1
    4 1 3 2
