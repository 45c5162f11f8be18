format: 1
title: Puffin Passage
author: Skerry
source: In the rules of Deconstructed Fog by DiMono. Made by Skerry 0.1.0 with `skerry generate deconstructed-fog --size 11 --difficulty medium --seed 2`.
seed: 2
size: 11x11
rules:
  - deconstruction
  - void-x-sums
  - arrow: r2c8 r2c9 r2c10
  - arrow: r4c1 r5c2 r4c3
  - arrow: r4c2 r3c2 r3c3
  - arrow: r4c6 r4c7 r4c8 r3c8
  - arrow: r6c10 r5c10 r5c9
  - arrow: r10c2 r11c2 r11c1
  - thermo: r1c10 r1c11 r2c11
  - thermo: r7c4 r6c4 r5c4 r4c4 r3c4 r2c4
  - thermo: r7c6 r8c6 r9c6
  - thermo: r9c3 r9c2 r8c2 r7c2 r6c2 r5c1
  - thermo: r9c5 r8c5 r7c5 r6c5 r6c6 r6c7 r7c7
  - thermo: r10c8 r10c9 r10c10 r9c10 r8c10 r8c9
  - x-sum: {at: bottom 2, sum: 1}
  - x-sum: {at: bottom 4, sum: 45}
  - x-sum: {at: bottom 5, sum: 21}
  - x-sum: {at: bottom 8, sum: 2}
  - x-sum: {at: left 3, sum: 2}
  - x-sum: {at: left 9, sum: 38}
  - x-sum: {at: left 10, sum: 40}
  - x-sum: {at: left 11, sum: 23}
  - x-sum: {at: right 6, sum: 1}
  - x-sum: {at: top 2, sum: 0}
  - x-sum: {at: top 3, sum: 0}
  - x-sum: {at: top 5, sum: 0}
fog: {lit: r6c5 r6c6 r6c7 r7c5 r7c7 r8c5 r9c5}
code: row 9
solution:
  digits: |
    - - - - - - - - 7 1 3
    - - - - - 8 4 7 5 2 6
    - 2 1 7 - 5 3 6 9 4 8
    - 3 5 6 - 9 2 1 4 8 7
    - 9 8 4 - - - - 6 3 5
    - 8 4 3 5 6 7 - 2 9 1
    - 7 9 2 4 1 8 - - - -
    - 5 6 1 3 2 9 4 8 7 -
    8 4 3 5 2 7 - 9 1 6 -
    9 6 7 8 1 4 - 2 3 5 -
    5 1 2 9 6 3 - - - - -
  numbers: {r2c4: 28, r4c1: 14, r5c1: 30}
