format: 1
title: Tern Voe
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 5 --difficulty medium --seed 2`.
seed: 2
size: 5x5
rules:
  - deconstruction: {box: 2x2}
  - void-x-sums
  - arrow: r2c3 r1c3 r1c4
  - arrow: r2c4 r2c5 r3c5
  - thermo: r3c3 r4c3 r5c2
  - thermo: r4c2 r4c1 r5c1
  - x-sum: {at: right 1, sum: 10}
  - x-sum: {at: top 3, sum: 1}
fog: {lit: r4c1 r4c2 r5c1}
code: row 4
solution:
  digits: |
    - 2 1 3 4
    - 3 4 2 1
    - - 2 1 -
    2 1 3 4 -
    3 4 - - -
  numbers: {r3c5: 1}
