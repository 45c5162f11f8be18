format: 1
title: Broken Strait
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 5 --difficulty hard --seed 2`.
seed: 2
size: 5x5
rules:
  - deconstruction: {box: 2x2}
  - void-x-sums
  - arrow: r4c3 r3c4 r2c4
  - arrow: r5c1 r5c2 r5c3
  - thermo: r1c3 r1c4 r1c5
  - thermo: r4c2 r3c2 r2c2
  - thermo: r4c4 r4c5 r3c5
  - x-sum: {at: left 4, sum: 0}
fog: {lit: r3c5 r4c4 r4c5}
code: row 4
solution:
  digits: |
    - - 1 4 -
    1 4 2 3 -
    2 3 - 1 4
    - 1 4 2 3
    - 2 3 - -
  numbers: {r1c5: 5, r5c1: 5}
