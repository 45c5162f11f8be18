title: Island sums
size: 9x9
givens: |
  . . . . . . . . .
  5 . . . . . . 9 .
  . . . . . 9 . . 7
  . . . . . . . . .
  8 . 4 . . 5 . 1 .
  . . . . . . . . .
  . . . . . 3 . . .
  . . 6 . . . 8 2 .
  7 . 8 6 . 1 . . 4
rules:
  - sudoku
  - nurikabe
  - island-sum: {at: left 1, sum: 2}
  - island-sum: {at: left 2, sum: 34}
  - island-sum: {at: left 3, sum: 27}
  - island-sum: {at: left 4, sum: 15}
  - island-sum: {at: left 5, sum: 12}
  - island-sum: {at: left 6, sum: 29}
  - island-sum: {at: left 7, sum: 12}
  - island-sum: {at: left 8, sum: 27}
  - island-sum: {at: left 9, sum: 18}
  - island-sum: {at: top 1, sum: 11}
  - island-sum: {at: top 2, sum: 14}
  - island-sum: {at: top 3, sum: 12}
  - island-sum: {at: top 4, sum: 25}
  - island-sum: {at: top 5, sum: 8}
  - island-sum: {at: top 6, sum: 16}
  - island-sum: {at: top 7, sum: 35}
  - island-sum: {at: top 8, sum: 29}
  - island-sum: {at: top 9, sum: 26}
  - twist:
      name: different-islands
      text: No two islands have the same sum.
      once: |
        assert distinct(sum(map(digit, land)) for land in islands())
