format: 1
title: Tern Cove
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 11 --difficulty hard --seed 2`.
seed: 2
size: 11x11
rules:
  - deconstruction
  - void-x-sums
  - arrow: r1c4 r1c3 r1c2 r1c1
  - arrow: r3c11 r3c10 r2c9
  - arrow: r9c3 r9c2 r8c2
  - arrow: r10c11 r9c10 r8c10 r7c10
  - thermo: r3c1 r2c1 r2c2
  - thermo: r3c2 r3c3 r3c4 r2c4 r2c5 r1c5
  - thermo: r3c9 r4c9 r4c10
  - thermo: r4c4 r4c5 r3c5
  - thermo: r6c3 r5c3 r5c4
  - thermo: r7c3 r6c4 r5c5 r4c6 r3c6 r2c6
  - thermo: r7c4 r7c5 r6c6
  - thermo: r7c7 r6c7 r6c8
  - thermo: r8c8 r9c8 r10c8 r11c8 r11c9 r11c10
  - thermo: r10c1 r9c1 r8c1
  - thermo: r11c1 r10c2 r10c3 r10c4 r9c4 r8c3
  - x-sum: {at: bottom 11, sum: 15}
  - x-sum: {at: left 4, sum: 0}
  - x-sum: {at: left 10, sum: 1}
  - x-sum: {at: right 9, sum: 0}
  - x-sum: {at: right 10, sum: 2}
  - x-sum: {at: top 10, sum: 11}
  - x-sum: {at: top 11, sum: 2}
fog: {lit: r2c6 r3c6 r4c6 r5c5 r6c4 r7c3}
code: row 9
solution:
  digits: |
    9 8 3 - - - - - - - -
    6 7 4 5 8 9 - - 1 3 2
    5 1 2 3 6 7 - - 4 8 9
    - - - 1 2 4 - - 5 6 7
    - - 8 9 3 - - - - - -
    - - 5 2 4 8 6 7 3 9 1
    - - 1 6 7 5 3 9 2 4 8
    8 3 9 - - 1 4 2 7 5 6
    2 4 7 8 5 6 - 3 9 1 -
    1 5 6 7 9 3 - 4 8 2 -
    - - - 4 1 2 - 5 6 7 -
  numbers: {r1c4: 20, r1c5: 35, r10c11: 10, r11c1: 1}
