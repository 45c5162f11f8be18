title: Fillomino
size: 10x10
digits: 1-1
rules:
  - twist:
      name: fillomino
      text: Divide the grid into regions of up to nine cells. A number is the size of its region. Regions of one size share no side.
      layers: {size: 1-9}
      clues: [
        {cells: r1c1, number: 1}, {cells: r1c2, number: 3}, {cells: r1c3, number: 9}, {cells: r1c5, number: 9},
        {cells: r1c7, number: 5}, {cells: r1c9, number: 5}, {cells: r2c1, number: 8}, {cells: r2c3, number: 9},
        {cells: r2c7, number: 2}, {cells: r2c9, number: 6}, {cells: r2c10, number: 5}, {cells: r3c1, number: 8},
        {cells: r3c4, number: 4}, {cells: r3c5, number: 1}, {cells: r3c7, number: 7}, {cells: r3c8, number: 7},
        {cells: r4c2, number: 8}, {cells: r4c4, number: 4}, {cells: r4c5, number: 4}, {cells: r4c8, number: 6},
        {cells: r4c10, number: 6}, {cells: r5c1, number: 8}, {cells: r5c3, number: 3}, {cells: r5c4, number: 4},
        {cells: r5c5, number: 8}, {cells: r5c9, number: 4}, {cells: r6c1, number: 4}, {cells: r6c2, number: 3},
        {cells: r6c7, number: 4}, {cells: r6c9, number: 8}, {cells: r6c10, number: 8}, {cells: r7c1, number: 4},
        {cells: r7c5, number: 8}, {cells: r8c1, number: 2}, {cells: r8c2, number: 2}, {cells: r8c3, number: 8},
        {cells: r8c4, number: 8}, {cells: r8c5, number: 5}, {cells: r8c6, number: 9}, {cells: r8c8, number: 9},
        {cells: r8c9, number: 9}, {cells: r8c10, number: 8}, {cells: r9c2, number: 6}, {cells: r9c3, number: 6},
        {cells: r9c7, number: 9}, {cells: r9c8, number: 9}, {cells: r9c9, number: 9}, {cells: r10c4, number: 5},
        {cells: r10c5, number: 2}, {cells: r10c8, number: 3}, {cells: r10c9, number: 3}, {cells: r10c10, number: 3},
      ]
      each: |
        assert size(cell) == clue.number
      once: |
        for region in groups(grid, joined=lambda a, b: size(a) == size(b)):
            assert all(size(c) == len(region) for c in region)
