format: 1
title: Tern Voe
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 5 --difficulty medium --seed 2`.
seed: 2
size: 5x5
rules:
  - deconstruction: {box: 2x2}
  - void-x-sums
  - arrow: r4c3 r4c4 r3c4
  - arrow: r5c1 r4c1 r3c1
  - thermo: r2c5 r2c4 r2c3
  - x-sum: {at: bottom 2, sum: 7}
  - x-sum: {at: left 5, sum: 0}
  - x-sum: {at: right 2, sum: 1}
fog: {lit: r2c3 r2c4 r2c5}
code: row 4
solution:
  digits: |
    - 3 1 - -
    - 2 4 3 1
    3 1 - 2 4
    2 4 3 1 -
    - - 2 4 -
  numbers: {r5c1: 5}
