# Two twists share an unknown and a helper. The second also has a scratch layer, which is no part of the solution.
title: Crates and Ropes
size: 4
givens: {r2c1: 3, r4c3: 1}
rules:
  - sudoku
  - twist:
      name: crates
      text: All cages have the same total, which the solver must find. Digits may repeat in a cage.
      shared: |
        target = unknown(1, 12)
        def total(cells):
            return sum(map(digit, cells))
      draw: cage
      clues: [r1c1 r1c2 r2c1, r3c4 r4c4]
      each: assert total(cells) == target
  - twist:
      name: ropes
      text: The digits on a line can be split into two parts, each with a cage's total.
      scratch: {first_part: flag}
      clues: [r1c3 r2c3 r3c3 r3c2 r4c1]
      each: |
        assert total(cells) == 2 * target
        assert total(filter(first_part, cells)) == target
solution:
  digits: |
    1 2 4 3
    3 4 2 1
    4 1 3 2
    2 3 1 4
