format: 1
title: Herring Sound
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 5 --difficulty easy --seed 1`.
seed: 1
size: 5x5
rules:
  - deconstruction: {box: 2x2}
  - void-x-sums
  - arrow: r4c3 r4c2 r3c1
  - thermo: r3c2 r2c2 r2c3
  - x-sum: {at: bottom 1, sum: 4}
  - x-sum: {at: bottom 5, sum: 0}
  - x-sum: {at: right 2, sum: 3}
  - x-sum: {at: top 2, sum: 4}
fog: {lit: r2c2 r2c3 r3c2}
code: row 4
solution:
  digits: |
    - - - 3 4
    - 3 4 1 2
    - 1 2 - -
    1 2 3 4 -
    3 4 1 2 -
  numbers: {r3c1: 1}
