title: Kurotto
size: 10x10
digits: 1-1
rules:
  - shading
  - twist:
      name: kurotto
      text: A number is unshaded, and counts the cells of the shaded groups beside it.
      clues: [
        {cells: r1c7, count: 8}, {cells: r2c1, count: 5}, {cells: r2c2, count: 1}, {cells: r2c3, count: 5},
        {cells: r2c7, count: 5}, {cells: r2c8, count: 9}, {cells: r2c9, count: 3}, {cells: r2c10, count: 9},
        {cells: r3c3, count: 5}, {cells: r3c6, count: 8}, {cells: r4c7, count: 9}, {cells: r5c1, count: 5},
        {cells: r5c5, count: 7}, {cells: r6c3, count: 12}, {cells: r6c7, count: 11}, {cells: r6c8, count: 6},
        {cells: r6c9, count: 1}, {cells: r6c10, count: 0}, {cells: r7c4, count: 4}, {cells: r7c8, count: 8},
        {cells: r7c10, count: 1}, {cells: r8c4, count: 1}, {cells: r8c5, count: 11}, {cells: r8c8, count: 7},
        {cells: r9c5, count: 7}, {cells: r9c8, count: 7}, {cells: r9c10, count: 1}, {cells: r10c2, count: 5},
        {cells: r10c5, count: 9}, {cells: r10c9, count: 1},
      ]
      each: |
        assert unshaded(cell)
        assert len(group(neighbours(cell), filter(shaded, grid))) == clue.count
