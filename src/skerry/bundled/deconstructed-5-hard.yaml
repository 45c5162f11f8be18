format: 1
title: Broken Strait
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 5 --difficulty hard --seed 2`.
seed: 2
size: 5x5
rules:
  - deconstruction: {box: 2x2}
  - void-x-sums
  - arrow: r3c3 r3c2 r3c1
  - thermo: r2c4 r1c4 r1c5
  - thermo: r4c4 r4c3 r4c2
  - thermo: r5c3 r5c4 r5c5
  - x-sum: {at: top 2, sum: 4}
fog: {lit: r4c2 r4c3 r4c4}
code: row 4
solution:
  digits: |
    - - - 3 4
    - 3 4 1 2
    - 1 2 - -
    1 4 3 2 -
    3 2 1 4 -
  numbers: {r3c1: 1, r5c5: 10}
