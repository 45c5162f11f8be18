title: Fifteens
size: 9x9
givens: |
  . . . . 7 2 . 5 .
  . . . . 8 . . . 4
  . . 1 . . . 7 . .
  . . . . . . 4 7 .
  . 5 4 . . . . . .
  8 . . . 5 . . . .
  4 3 8 7 . . . . .
  . . . . . 8 . . 6
  . 6 . . 3 . . . .
rules:
  - sudoku
  - shading
  - island-sum: {at: left 1, sum: 28}
  - island-sum: {at: left 2, sum: 32}
  - island-sum: {at: left 3, sum: 27}
  - island-sum: {at: left 4, sum: 35}
  - island-sum: {at: left 5, sum: 24}
  - island-sum: {at: left 6, sum: 34}
  - island-sum: {at: left 7, sum: 28}
  - island-sum: {at: left 8, sum: 32}
  - island-sum: {at: left 9, sum: 15}
  - island-sum: {at: top 1, sum: 30}
  - island-sum: {at: top 2, sum: 28}
  - island-sum: {at: top 3, sum: 17}
  - island-sum: {at: top 4, sum: 36}
  - island-sum: {at: top 5, sum: 32}
  - island-sum: {at: top 6, sum: 35}
  - island-sum: {at: top 7, sum: 23}
  - island-sum: {at: top 8, sum: 16}
  - island-sum: {at: top 9, sum: 38}
  - twist:
      name: fifteens
      text: The digits of each group of shaded cells add up to 15.
      once: |
        for part in groups(filter(shaded, grid)):
            assert sum(map(digit, part)) == 15
