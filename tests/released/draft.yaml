size: 4
rules: [sudoku]
