title: Numbered nurikabe
size: 10x10
digits: 1-1
rules:
  - nurikabe
  - twist:
      name: numbered-islands
      text: Each island holds exactly one number, which is its size.
      clues: [
        {cells: r2c2, size: 4}, {cells: r2c6, size: 2}, {cells: r3c3, size: 4}, {cells: r3c10, size: 3},
        {cells: r4c6, size: 2}, {cells: r4c9, size: 1}, {cells: r5c5, size: 1}, {cells: r6c1, size: 4},
        {cells: r6c6, size: 2}, {cells: r6c10, size: 2}, {cells: r7c4, size: 2}, {cells: r9c4, size: 5},
        {cells: r9c8, size: 3}, {cells: r10c5, size: 4}, {cells: r10c9, size: 2},
      ]
      each: |
        assert len(island(cell)) == clue.size
      once: |
        for land in islands():
            assert sum(c in marked for c in land) == 1
