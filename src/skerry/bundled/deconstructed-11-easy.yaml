format: 1
title: Long Rock
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 11 --difficulty easy --seed 2`.
seed: 2
size: 11x11
rules:
  - deconstruction
  - void-x-sums
  - arrow: r6c8 r6c9 r5c9
  - arrow: r8c4 r8c5 r8c6
  - arrow: r9c7 r10c7 r10c8
  - thermo: r1c6 r1c5 r1c4 r2c4 r2c3 r2c2 r1c2
  - thermo: r2c5 r2c6 r2c7 r1c7 r1c8 r1c9 r1c10
  - thermo: r3c8 r3c7 r4c7
  - thermo: r4c3 r3c2 r4c1
  - thermo: r5c1 r6c1 r7c1
  - thermo: r7c11 r7c10 r7c9
  - thermo: r9c8 r9c9 r10c9 r11c9 r11c8 r11c7
  - thermo: r11c2 r11c1 r10c1 r9c1 r9c2 r9c3
  - x-sum: {at: bottom 2, sum: 1}
  - x-sum: {at: bottom 4, sum: 0}
  - x-sum: {at: bottom 11, sum: 10}
  - x-sum: {at: left 3, sum: 37}
  - x-sum: {at: left 8, sum: 4}
  - x-sum: {at: left 11, sum: 3}
  - x-sum: {at: right 3, sum: 0}
  - x-sum: {at: right 4, sum: 21}
  - x-sum: {at: right 5, sum: 4}
  - x-sum: {at: right 6, sum: 1}
  - x-sum: {at: top 4, sum: 18}
  - x-sum: {at: top 6, sum: 1}
fog: {lit: r9c8 r9c9 r10c9 r11c7 r11c8 r11c9}
code: row 9
solution:
  digits: |
    - - - 5 2 1 6 7 8 - -
    1 8 7 6 3 4 5 2 9 - -
    6 5 2 7 8 9 4 3 1 - -
    9 3 4 - - 7 8 6 - - -
    5 9 3 - - 2 1 4 - - -
    7 4 6 - - 5 3 9 2 8 1
    8 2 1 9 7 6 - - 5 4 3
    - - - 4 1 3 - - 7 9 6
    4 6 9 2 5 8 7 1 3 - -
    3 7 8 - - - 2 5 4 - -
    2 1 5 - - - 9 8 6 - -
  numbers: {r1c2: 37, r1c10: 29, r5c9: 7}
