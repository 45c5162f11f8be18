beacon:
  text: A marked digit is larger than each digit beside it.
  each: assert all(digit(cell) > digit(near) for near in neighbours(cell))
