"""One closed line through the centres of some cells, and the walls that it may not cross."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace

from skerry.drawing import marks, palette
from skerry.drawing.plane import centre, shifted
from skerry.drawing.shapes import Level, Path, Shape, at_level
from skerry.errors import InputError, quoted
from skerry.geometry import Cell, Edge, Grid, cells_at, listed, named, notation
from skerry.logic import (
    BoolExpr,
    Constraint,
    Fault,
    State,
    any_of,
    area,
    connected,
    count,
    equal,
    known_group,
    one_of,
)
from skerry.model import Answer, Board, Fact, Rule, Tile
from skerry.model.arguments import Cells, argument
from skerry.model.flags import Marks
from skerry.model.placement import PAIR
from skerry.model.wording import saying

LOOP = "loop"
_COLOUR = "#6c8ceb"


def strokes(edges: Iterable[Edge]) -> list[list[Cell]]:
    """These edges as lines from cell to cell. A closed line ends with the cell that it starts from."""
    onward: dict[Cell, list[Cell]] = {}
    for first, second in (edge.cells for edge in sorted(edges)):
        onward.setdefault(first, []).append(second)
        onward.setdefault(second, []).append(first)
    lines = []
    # Starting at the loose ends keeps an open line in one piece.
    for start in sorted(onward, key=lambda cell: (len(onward[cell]) % 2 == 0, cell)):
        while onward[start]:
            lines.append(line := [start])
            while onward[line[-1]]:
                line.append(onward[line[-1]].pop(0))
                onward[line[-1]].remove(line[-2])
    return lines


def is_ring(line: Sequence[Cell]) -> bool:
    return line[0] == line[-1] and len(set(line)) == len(line) - 1


def drawn(answer: Answer) -> list[list[Cell]]:
    return strokes(edge for edge, used in answer[LOOP].items() if used)


def steps_at(board: Board, cell: Cell) -> list[BoolExpr]:
    """For each side of a cell, whether the loop crosses it."""
    return [equal(board.unknowns[LOOP][Edge.between(cell, near)], 1) for near in board.grid.neighbours(cell)]


class LoopEdges(Marks[Edge]):
    """Written as the cells along the line, or a list of such lines. A ring leaves all other edges unused."""

    elsewhere = "the loop steps only between cells that share a side"

    def at(self, board: Board, cell: Cell) -> BoolExpr:
        """Whether the cell is on the loop."""
        return any_of(steps_at(board, cell))

    def write(self, answer: Answer) -> object:
        lines = list(map(named, drawn(answer)))
        return lines[0] if len(lines) == 1 else lines

    def is_complete(self, answer: Answer) -> bool:
        return any(map(is_ring, drawn(answer)))

    def read_marked(self, raw: object, grid: Grid) -> list[Edge]:
        return notation.read_edges(raw, grid)

    def read_place(self, raw: object, grid: Grid) -> Edge:
        if len(edges := notation.read_edges(raw, grid)) != 1:
            raise InputError(f"expected one step such as r1c1-r1c2, found {quoted(raw)}", at=raw)
        return edges[0]

    def statement(self, places: Sequence[object], values: Sequence[int], holds: bool) -> str:
        if bool(values[0]) == holds:
            return f"the loop takes {listed(places)}"
        return f"the loop does not take {listed(places, 'or')}"

    def shapes(self, answer: Answer, place: Edge) -> list[Shape]:
        if used := answer.known(LOOP, place):
            return at_level(Level.GRID, marks.line(place.cells, _COLOUR, 0.14))
        # An unused edge needs a cross only while it must be told from an undecided one.
        if used is None or len(answer[LOOP]) == len(self.places):
            return []
        middle = centre(*place.cells)
        arms = ((shifted(middle, -0.07, -down), shifted(middle, 0.07, down)) for down in (0.07, -0.07))
        return [Path(arm, palette.ENTRY, 0.03, level=Level.MARK) for arm in arms]

    def lacking(self, places: Sequence[Edge]) -> str:
        return "the loop is not finished"

    def tile(self, answer: Answer, place: Edge, under: Tile) -> Tile:
        return Tile(LOOP, "bold blue") if answer.known(LOOP, place) else under

    def candidate_lines(self, candidates: Mapping[Edge, Sequence[int]]) -> list[str]:
        kinds = (("must take", (1,)), ("may take", (0, 1)))
        found = ((verb, named(e for e in self.places if candidates[e] == left)) for verb, left in kinds)
        return [f"the loop {verb} {edges}" for verb, edges in found if edges]


class Loop(Rule):
    """It is a set of edges, so its two directions are one solution. It cannot be empty."""

    name = "loop"
    sentence = (
        "Draw one closed loop through the centres of some cells, by orthogonal steps. It does not branch or "
        "cross itself, and it may touch itself."
    )
    is_clue = False
    provides = frozenset({"loop"})

    def validate(self, board: Board) -> None:
        if min(board.grid.height, board.grid.width) < 2:
            raise InputError(f"the {board.grid} grid has no room for a loop")

    def layers(self, board: Board) -> Iterator[LoopEdges]:
        yield LoopEdges(LOOP, board.grid.edges)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        yield from (self._passing(board, cell) for cell in board.grid.cells)
        used = {edge: equal(var, 1) for edge, var in board.unknowns[LOOP].items()}
        there, missing = any_of(used.values()), saying((), "there is no loop")
        yield Constraint(self.name, (), there, "there is a loop", missing, subject="there being a loop")
        visited = {cell: any_of(steps_at(board, cell)) for cell in board.grid.cells}
        # Cells are joined only through the edges that are used.
        line = area({**visited, **used}, [(edge, cell) for edge in used for cell in edge.cells])

        def fault(state: State) -> Fault:
            reach = {cell: known_group(state, line, cell) for cell in visited if state.truth(visited[cell])}
            first = min(reach, key=lambda cell: sum(map(len, reach[cell])))
            other = next(cell for cell in reach if not any(cell in part for part in reach[first]))
            return cells_at(reach[first][0]), f"the loop at {first} cannot join its part at {other}"

        text = "the loop is in one piece"
        yield Constraint(self.name, (), connected(line), text, fault, subject="the loop staying in one piece")

    def _passing(self, board: Board, cell: Cell) -> Constraint:
        steps = count(steps_at(board, cell))

        def fault(state: State) -> Fault:
            trouble = "branches" if state.span(steps)[0] > 2 else "has a dead end"
            return (cell,), f"the loop {trouble} at {cell}"

        text = f"the loop passes through {cell} once or not at all"
        return Constraint(
            self.name, (cell,), one_of(steps, (0, 2)), text, fault, subject=f"the loop at {cell}"
        )

    def implied_entries(self, board: Board, answer: Answer) -> Iterator[Fact]:
        for layer in self.layers(board):
            yield from layer.implied(answer)


class Wall(Rule):
    name = "wall"
    sentence = "The loop does not cross a thick brown wall."
    example = "r2c2 r2c3"
    placement = PAIR
    gives = LOOP
    under_fog = "All, once either of its cells is clear."
    needs = frozenset({"loop"})

    cells: tuple[Cell, ...] = argument(Cells(2, 2, note="side by side"))

    def __str__(self) -> str:
        return f"the wall between {listed(self.cells)}"

    def validate(self, board: Board) -> None:
        if self.cells[1] not in board.grid.neighbours(self.cells[0]):
            raise InputError(f"{listed(self.cells)} share no side for it to stand on")

    def prints(self, board: Board) -> Iterator[Fact]:
        yield Fact(Edge.between(*self.cells), LOOP, 0)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        holds, crossing = board.claim(*self.prints(board)), saying(self.cells, f"the loop crosses {self}")
        yield Constraint(
            self.name, self.cells, holds, f"the loop does not cross {self}", crossing, obvious=True
        )

    def shapes(self, board: Board) -> Iterator[Shape]:
        middle, upright = centre(*self.cells), self.cells[0].row == self.cells[1].row
        ends = (shifted(middle, 0, half) if upright else shifted(middle, half, 0) for half in (-0.45, 0.45))
        yield Path(tuple(ends), "#8a5a2b", 0.13, level=Level.MARK)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        if not clear.isdisjoint(self.cells):
            yield replace(self, cells=tuple(sorted(self.cells)))
