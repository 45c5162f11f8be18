"""What each clue means where values differ from digits, in plain Python. The grid is a 4x4 sudoku."""

import re
from itertools import accumulate, combinations, groupby, pairwise, product
from math import isqrt
from typing import NamedTuple


class Reading(NamedTuple):
    """A filling by cell, and the cells of one clue with their digits `d` and their values `v`."""

    digit: dict
    value: dict
    shaded: set
    cells: tuple
    d: list
    v: list

    def of(self, cells):
        return [self.value[cell] for cell in cells]

    def once(self, clue):
        """A cell that a line passes twice counts once."""
        return self.of(set(clue.cells))


def box(cell):
    return (cell[0] - 1) // 2, (cell[1] - 1) // 2


def different(items):
    return len(set(items)) == len(items)


def alike(items):
    return len(set(items)) <= 1


def is_ring(cells):
    return len(cells) > 3 and cells[0] == cells[-1]


def filling(read, low, high):
    """The sum of the values between two digits."""
    start, end = sorted((read.d.index(low), read.d.index(high)))
    return sum(read.v[start + 1 : end])


def seen(heights):
    return [all(height > before for before in heights[:place]) for place, height in enumerate(heights)]


def hidden(heights):
    return [height for place, height in enumerate(heights) if height < max(heights[: place + 1])]


def points_at(values, pointer, wanted):
    return pointer in range(1, len(values) + 1) and values[pointer - 1] == wanted


def indexes(clue, read, together):
    house = [cell for cell in sorted(read.value) if together(cell) == together(clue.cell)]
    return points_at(read.of(house), read.v[0], house.index(clue.cell) + 1)


def in_turn(clue, read, group_of, count):
    cells = clue.cells[:-1] if is_ring(clue.cells) else clue.cells
    groups = [group_of(value) for value in read.of(cells)]
    pairs = combinations(range(len(cells)), 2)
    near = ((a, b) for a, b in pairs if b - a < count or (is_ring(clue.cells) and len(cells) - b + a < count))
    return None not in groups and all(groups[a] != groups[b] for a, b in near)


def entropic(clue, read):
    if not clue.groups:
        return in_turn(clue, read, lambda value: (value >= 2) + (value >= 4), 3)
    group = {value: place for place, values in enumerate(clue.groups) for value in values}
    return in_turn(clue, read, group.get, len(clue.groups))


def region_sum(clue, read):
    cells = clue.cells[:-1] if is_ring(clue.cells) else clue.cells
    sums = [sum(read.of(part)) for _, part in groupby(cells, box)]
    if is_ring(clue.cells) and len(sums) > 1 and box(cells[0]) == box(cells[-1]):
        sums = [sums[0] + sums[-1], *sums[1:-1]]
    return alike(sums)


def can_be_cut(values, total):
    ends = (end for end, so_far in enumerate(accumulate(values), 1) if so_far == total)
    return any(end == len(values) or can_be_cut(values[end:], total) for end in ends)


def accepts(machine, groups):
    states = machine.starts
    for symbol in [symbol for group in groups for symbol in ("break", *group)][1:]:
        moves = ((a, "break" if read == -1 else read, b) for a, read, b in machine.moves)
        states = {b for a, read, b in moves if a in states and read == symbol}
    return bool(states & machine.ends)


def neighbours(read, cell):
    return [near for near in read.value if abs(near[0] - cell[0]) + abs(near[1] - cell[1]) == 1]


def coast(read, cell):
    def dry(down, across):
        near = (cell[0] + down, cell[1] + across)
        return near in read.value and near not in read.shaded

    sides = [[(0, 0), step] for step in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    corners = [list(product((0, down), (0, across))) for down, across in product((1, -1), repeat=2)]
    return sum(not alike([dry(*step) for step in steps]) for steps in sides + corners)


def subset_sums(values):
    return {sum(chosen) for size in range(len(values)) for chosen in combinations(values, size + 1)}


def in_ratio(factor, a, b):
    return a == factor * b or b == factor * a


def holds_all(clue, read):
    return all(read.v.count(wanted) >= clue.digits.count(wanted) for wanted in clue.digits)


def cage(clue, read):
    total = sum(read.v)
    within = (clue.above is None or total > clue.above) and (clue.below is None or total < clue.below)
    divisors = [n for n in range(1, int(total) + 1) if total % n == 0]
    of_its_kind = not (clue.multiple and total % clue.multiple) and (len(divisors) == 2 or not clue.prime)
    return (clue.repeats or different(read.d)) and clue.sum in (None, total) and within and of_its_kind


def friendly(clue, read):
    (row, column), (band, stack) = clue.cell, box(clue.cell)
    return read.v[0] in (row, column) or (clue.box and read.v[0] == 2 * band + stack + 1)


def parity_count(clue, read):
    counted = read.v if clue.itself else read.v[1:]
    return read.v[0] == [("even", "odd")[v % 2] for v in counted].count(clue.parity)


def ways(clue, read):
    """The directions in which a thermometer may be read."""
    return [read.v] if clue.bulb else [read.v, read.v[::-1]]


def magic_sums(values):
    side = isqrt(len(values))
    lines = [lambda r, c: r == c, lambda r, c: r + c == side - 1]
    lines += [lambda *at, axis=axis, n=n: at[axis] == n for axis in (0, 1) for n in range(side)]
    return [sum(v for place, v in enumerate(values) if on(*divmod(place, side))) for on in lines]


CLUES = {
    "arrow": lambda c, r: sum(r.v[1:]) == r.v[0],
    "automaton": lambda c, r: accepts(c.machine, map(r.of, c.groups)),
    "between": lambda c, r: all(min(r.v[0], r.v[-1]) < v < max(r.v[0], r.v[-1]) for v in r.v[1:-1]),
    "black-dot": lambda c, r: in_ratio(2, *r.v),
    "box-indexer": lambda c, r: indexes(c, r, box),
    "box-total": lambda c, r: alike([sum(r.of(p)) for _, p in groupby(sorted(set(c.cells), key=box), box)]),
    "cage": cage,
    "clone": lambda c, r: r.of(c.cells) == r.of(c.copy),
    "column-indexer": lambda c, r: indexes(c, r, lambda cell: cell[0]),
    "contains": holds_all,
    "counting-circles": lambda c, r: all(r.v.count(v) == v for v in r.v),
    "difference": lambda c, r: abs(r.v[0] - r.v[1]) == c.gap,
    "different-sums": lambda c, r: different([sum(r.of(group)) for group in c.groups]),
    "distinct": lambda c, r: different(r.d),
    "distinct-count": lambda c, r: r.v[0] == len(set(r.v[1:])),
    "double-arrow": lambda c, r: r.v[0] + r.v[-1] == sum(r.v[1:-1]),
    "edge-sweeper": lambda c, r: r.v[0] == coast(r, c.cell),
    "entropic": entropic,
    "equal-sums": lambda c, r: alike([sum(r.of(group)) for group in c.groups]),
    "equality-cage": lambda c, r: (
        different(r.d) and 2 * sum(v % 2 for v in r.v) == 2 * sum(v <= 2 for v in r.v) == len(r.v)
    ),
    "even": lambda c, r: r.v[0] % 2 == 0,
    "frame-sum": lambda c, r: sum(r.v) == c.sum,
    "friendly": friendly,
    "greater": lambda c, r: r.v[0] > r.v[1],
    "hidden-skyscraper": lambda c, r: hidden(r.v)[:1] == [c.digit],
    "index-line": lambda c, r: all(points_at(r.v, v, place) for place, v in enumerate(r.v, 1)),
    "island-sum": lambda c, r: sum(r.of(set(r.cells) - r.shaded)) == c.sum,
    "little-killer": lambda c, r: sum(r.v) == c.sum,
    "lockout": lambda c, r: (
        abs(r.v[0] - r.v[-1]) >= c.gap
        and not any(min(r.v[0], r.v[-1]) <= v <= max(r.v[0], r.v[-1]) for v in r.v[1:-1])
    ),
    "look-and-say": lambda c, r: all(
        r.v.count(v) == n for n, v in zip(c.says[::2], c.says[1::2], strict=True)
    ),
    "lunchbox": lambda c, r: different(r.d) and filling(r, min(r.d), max(r.d)) == c.sum,
    "magic-square": lambda c, r: alike(magic_sums(r.v)),
    "maximum": lambda c, r: all(v < r.v[0] for v in r.of(neighbours(r, c.cell))),
    "minimum": lambda c, r: all(v > r.v[0] for v in r.of(neighbours(r, c.cell))),
    "modular": lambda c, r: in_turn(c, r, lambda value: value % c.modulus, c.modulus),
    "nabner": lambda c, r: all(abs(a - b) > 1 for a, b in combinations(r.once(c), 2)),
    "numbered-room": lambda c, r: points_at(r.v, r.v[0], c.digit),
    "odd": lambda c, r: r.v[0] % 2 == 1,
    "palindrome": lambda c, r: r.v == r.v[::-1],
    "parity-count": parity_count,
    "pencilmarks": lambda c, r: r.d[0] in c.digits,
    "pill-arrow": lambda c, r: sum(r.of(c.cells)) == sum(v * 10**i for i, v in enumerate(r.of(c.pill[::-1]))),
    "quad": holds_all,
    "ratio": lambda c, r: in_ratio(c.factor, *r.v),
    "regex": lambda c, r: re.fullmatch(c.pattern, "".join(str(v) if 0 <= v <= 9 else "?" for v in r.v)),
    "region-sum": region_sum,
    "relation": lambda c, r: set(combinations(r.v, 2) if c.everywhere else pairwise(r.v)) <= set(c.allows),
    "rellik-cage": lambda c, r: different(r.d) and c.sum not in subset_sums(r.v),
    "renban": lambda c, r: all(b == a + 1 for a, b in pairwise(sorted(r.once(c)))),
    "row-indexer": lambda c, r: indexes(c, r, lambda cell: cell[1]),
    "same-difference": lambda c, r: alike([abs(a - b) for a, b in pairwise(r.v)]),
    "same-digits": lambda c, r: alike([tuple(sorted(r.of(group))) for group in c.groups]),
    "same-parity": lambda c, r: alike([v % 2 for v in r.v]),
    "sandwich": lambda c, r: filling(r, *c.crusts or (1, 4)) == c.sum,
    "sequence": lambda c, r: alike([b - a for a, b in pairwise(r.v)]),
    "skyscraper": lambda c, r: sum(seen(r.v)) == c.count,
    "skyscraper-with-gaps": lambda c, r: sum(seen([0, *r.v])) - 1 == c.count,
    "slow-thermo": lambda c, r: sorted(r.v) in ways(c, r),
    "split-pea": lambda c, r: sum(r.v[1:-1]) in (10 * r.v[0] + r.v[-1], 10 * r.v[-1] + r.v[0]),
    "sum-dot": lambda c, r: sum(r.v) == c.sum,
    "sum-line": lambda c, r: any(
        can_be_cut(r.v[i:] + r.v[:i], c.sum) for i in range(len(r.v) if c.loop else 1)
    ),
    "thermo": lambda c, r: sorted(set(r.v)) in ways(c, r),
    "v": lambda c, r: sum(r.v) == 5,
    "value-indexer": lambda c, r: points_at(r.v[2:], r.v[1], r.v[0]),
    "weighted-sum": lambda c, r: sum(w * v for w, v in zip(c.weights, r.v, strict=True)) == c.sum,
    "whisper": lambda c, r: all(abs(a - b) >= c.gap for a, b in pairwise(r.v)),
    "white-dot": lambda c, r: abs(r.v[0] - r.v[1]) == 1,
    "x": lambda c, r: sum(r.v) == 10,
    "x-sum": lambda c, r: r.v[0] in range(len(r.v) + 1) and sum(r.v[: r.v[0]]) == c.sum,
    "zipper": lambda c, r: alike([sum(r.v[j] for j in {i, len(r.v) - 1 - i}) for i in range(len(r.v))]),
}
BANS = {
    "all-black-dots": lambda c, a, b: any(in_ratio(factor, a, b) for factor in c.factors),
    "all-dots": lambda c, a, b: abs(a - b) == 1 or in_ratio(2, a, b),
    "all-white-dots": lambda c, a, b: abs(a - b) in c.gaps,
    "all-xv": lambda c, a, b: a + b in c.sums,
    "non-consecutive": lambda c, a, b: abs(a - b) == 1,
}
"""What two neighbours may not be."""
