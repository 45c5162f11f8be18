digits: |
  ? + ? ? ?
  ? + ? + 1
  ? + ? ? ?
  ? + ? + ?
  - - ? + ?
excluded:
  digits: {r1c4: [2], r2c3: [2], r3c2: [2, 3], r3c4: [1], r4c2: [1, 2], r5c3: [3, 4]}
  boxes: {r1c3: [true], r2c1: [true], r2c2: [true], r2c3: [true], r3c3: [true], r3c4: [true], r4c1: [true], r4c2: [true]}
