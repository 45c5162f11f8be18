"""Loops and paths in plain Python, as lists of (row, column)."""

from itertools import combinations, pairwise

from support import searched

SQUARES = {3: "123231312", 4: "1234341221434321"}


def name(cell):
    return f"r{cell[0]}c{cell[1]}"


def cell_of(text):
    return int(text[1]), int(text[3])


def cells_of(size):
    return [(row, column) for row in range(1, size + 1) for column in range(1, size + 1)]


def gap(a, b):
    return sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))


def steps_of(*lines):
    """A jump between teleports is no step."""
    return frozenset(frozenset(pair) for line in lines for pair in pairwise(line) if gap(*pair)[1] == 1)


def cross(steps, others):
    return any(frozenset({(a[0], b[1]), (b[0], a[1])}) in others for a, b in steps if gap(a, b) == [1, 1])


def walks(size, diagonal=False, teleports=(), most=99):
    """Each line of two cells or more that does not cross itself, once in each direction."""
    twin = {a: b for pair in teleports for a, b in (pair, pair[::-1])}
    moves = [[0, 1], [1, 1]][: 1 + diagonal]

    def extend(line):
        if len(line) > 1 and line[-1] not in twin:
            yield line
        for cell in cells_of(size):
            more = [cell, twin[cell]] if cell in twin else [cell]
            fresh = gap(cell, line[-1]) in moves and cell not in line and len(line) < most
            if fresh and not cross([(line[-1], cell)], steps_of(line)):
                yield from extend([*line, *more])

    return [line for cell in cells_of(size) if cell not in twin for line in extend([cell])]


def rings(size, diagonal=False):
    """Each loop in both directions, from its first cell and back to it."""
    closing = [[0, 1], [1, 1]][: 1 + diagonal]
    lines = (
        w for w in walks(size, diagonal) if len(w) > 2 and w[0] == min(w) and gap(w[0], w[-1]) in closing
    )
    return [[*line, line[0]] for line in lines if not cross([(line[-1], line[0])], steps_of(line))]


def touches(lines, how):
    steps, cells = steps_of(*lines), {cell for line in lines for cell in line}
    for a, b in combinations(cells, 2):
        if frozenset((a, b)) in steps or how == "anywhere":
            continue
        turn = any({frozenset((a, c)), frozenset((c, b))} <= steps for c in ((a[0], b[1]), (b[0], a[1])))
        if gap(a, b) == [0, 1] or (how == "never" and gap(a, b) == [1, 1] and not turn):
            return True
    return False


def box(cell):
    return (cell[0] - 1) // 2, (cell[1] - 1) // 2


def pieces(line, by=box):
    """Its segments. That of a ring may run through the cell at which its list starts."""
    found = [[line[0]]]
    for a, b in pairwise(line):
        found += [] if by(a) == by(b) and gap(a, b)[1] == 1 else [[]]
        found[-1].append(b)
    if line[0] != line[-1]:
        return found
    return [line] if len(found) == 1 else [found[-1][:-1] + found[0], *found[1:-1]]


def found(puzzle, *layers):
    """The steps of each solution, or a tuple of them for several layers. None may come twice."""
    places, solutions = [var.name for var in puzzle.board.deciding], []
    for row in searched(puzzle.board):
        taken = [address for address, value in zip(places, row, strict=True) if value]
        lines = tuple(
            frozenset(frozenset(map(tuple, place.cells)) for layer, place in taken if layer == wanted)
            for wanted in layers
        )
        solutions.append(lines if len(layers) > 1 else lines[0])
    assert len(set(solutions)) == len(solutions)
    return set(solutions)
