format: 1
title: High Road
size: 4
givens: {r1c2: 2, r2c3: 1, r3c1: 4, r4c4: 3}
rules:
  - sudoku
  - loop
  - twist:
      name: high-road
      text: The loop visits each cell that holds a 3 or a 4.
      once: |
        for cell in grid:
            assert digit(cell) < 3 or loop(cell)
  - wall: r1c1 r1c2
  - wall: r1c1 r2c1
  - wall: r2c4 r3c4
solution:
  digits: |
    1 2 3 4
    3 4 1 2
    4 3 2 1
    2 1 4 3
  loop: r1c2 r2c2 r2c1 r3c1 r3c2 r4c2 r4c3 r4c4 r3c4 r3c3 r2c3 r2c4 r1c4 r1c3 r1c2
