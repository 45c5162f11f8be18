format: 1
title: Border Patrol
size: 6x6
givens: |
  . 2 4 . . 1
  . 4 . . 3 .
  . . 6 . . .
  . . . 3 . .
  . 1 . . 6 .
  . . . . 1 .
rules:
  - latin
  - chaos-construction
  - chaos-arrow: {cells: r1c1, ways: right}
  - chaos-arrow: {cells: r1c2, ways: right}
  - chaos-arrow: {cells: r1c3, ways: down left}
  - chaos-arrow: {cells: r2c3, ways: down left}
  - chaos-arrow: {cells: r2c5, ways: right up}
  - chaos-arrow: {cells: r2c6, ways: left}
  - chaos-arrow: {cells: r3c1, ways: down right}
  - chaos-arrow: {cells: r3c2, ways: right up}
  - chaos-arrow: {cells: r3c4, ways: left up}
  - chaos-arrow: {cells: r3c5, ways: left}
  - chaos-arrow: {cells: r4c1, ways: right}
  - chaos-arrow: {cells: r4c3, ways: left}
  - chaos-arrow: {cells: r4c4, ways: down up}
  - chaos-arrow: {cells: r5c2, ways: left right}
  - chaos-arrow: {cells: r5c4, ways: right up}
  - chaos-arrow: {cells: r5c6, ways: down up}
  - chaos-arrow: {cells: r6c3, ways: left}
  - chaos-arrow: {cells: r6c5, ways: up}
  - chaos-arrow: {cells: r6c6, ways: left up}
solution:
  digits: |
    3 2 4 6 5 1
    6 4 1 5 3 2
    5 3 6 1 2 4
    1 5 2 3 4 6
    2 1 5 4 6 3
    4 6 3 2 1 5
  regions: |
    1 1 1 2 2 2
    1 3 1 1 2 2
    3 3 3 4 4 2
    3 5 5 4 6 6
    3 5 4 4 4 6
    5 5 5 6 6 6
