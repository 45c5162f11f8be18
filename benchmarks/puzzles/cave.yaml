title: Cave
size: 10x10
digits: 1-1
rules:
  - shading
  - twist:
      name: cave
      text: >-
        The unshaded cells are connected, and each group of shaded cells touches the edge. A number is unshaded,
        and counts the cells that it sees, itself included.
      clues: [
        {cells: r1c4, sees: 6}, {cells: r1c9, sees: 2}, {cells: r2c3, sees: 7}, {cells: r2c8, sees: 3},
        {cells: r2c9, sees: 3}, {cells: r3c3, sees: 10}, {cells: r3c4, sees: 9}, {cells: r3c5, sees: 11},
        {cells: r3c6, sees: 10}, {cells: r4c3, sees: 4}, {cells: r4c10, sees: 3}, {cells: r5c1, sees: 2},
        {cells: r5c7, sees: 6}, {cells: r5c9, sees: 6}, {cells: r5c10, sees: 8}, {cells: r6c3, sees: 7},
        {cells: r6c8, sees: 2}, {cells: r6c10, sees: 3}, {cells: r7c2, sees: 7}, {cells: r7c3, sees: 9},
        {cells: r8c4, sees: 4}, {cells: r8c7, sees: 4}, {cells: r8c8, sees: 5}, {cells: r9c8, sees: 4},
        {cells: r9c10, sees: 2}, {cells: r10c1, sees: 4}, {cells: r10c2, sees: 4}, {cells: r10c4, sees: 4},
        {cells: r10c8, sees: 5}, {cells: r10c9, sees: 3},
      ]
      each: |
        assert unshaded(cell)
        assert clue.sees == 1 + sum(len(until(ray(cell, way), shaded)) for way in orthogonal)
      once: |
        assert connected(filter(unshaded, grid))
        for wall in groups(filter(shaded, grid)):
            assert any(c in border for c in wall)
