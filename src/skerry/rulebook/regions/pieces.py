"""A group as far as it is known, and why it must grow, must stop, or cannot hold a digit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations

from skerry.geometry import Cell, Edge, listed
from skerry.logic import Argument, BoolExpr, State, Var, variables
from skerry.model import DIGITS, Board
from skerry.model.arguing.findings import Finder, denying, requiring, without
from skerry.model.digits import VOID
from skerry.model.phrases import ranges
from skerry.model.wording import plural
from skerry.rulebook.regions.grouping import Grouping

_LARGEST_SET = 3
_MOST_TRIES = 30
"""A player would not try more ways to grow a group."""


class Piece:
    """The cells that are joined to one position of the area, if that lies in it.

    Its `gates` are the undecided positions beside it: cells for an island, and sides for a region.
    """

    def __init__(self, groups: Grouping, inside: Sequence[bool | None], start: Iterable[int]) -> None:
        self.groups, self._inside, self.positions = groups, inside, list(start)
        self.gates: list[int] = []
        seen = set(self.positions)
        for position in self.positions:
            for other in groups.area.near[position]:
                if other not in seen and inside[other] is not False:
                    seen.add(other)
                    (self.positions if inside[other] else self.gates).append(other)
        self.cells = sorted(filter(None, map(groups.cell_at.__getitem__, self.positions)))

    def __str__(self) -> str:
        return f"the {self.groups.noun} at {self.cells[0]}"

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def is_sure(self) -> bool:
        return bool(self._inside[self.positions[0]])

    def claim(self, position: int) -> BoolExpr:
        claim: BoolExpr = self.groups.area.args[position]
        return claim

    @property
    def outline(self) -> list[Var]:
        """The unknowns that say which positions are in it, and which beside it are not."""
        near = self.groups.area.near
        return variables(self.claim(each) for own in self.positions for each in (own, *near[own]))

    def through(self, gate: int) -> "Piece":
        return Piece(self.groups, self._inside, [*self.positions, gate])

    def cell_after(self, earlier: "Piece") -> Cell:
        """The first cell that it gained in growing from that."""
        return next(
            filter(None, map(self.groups.cell_at.__getitem__, self.positions[len(earlier.positions) :]))
        )

    @cached_property
    def grown(self) -> dict[int, "Piece"]:
        """What it becomes by each gate that brings a new cell."""
        pieces = ((gate, self.through(gate)) for gate in self.gates)
        return {gate: piece for gate, piece in pieces if len(piece) > len(self)}

    def room(self, most: int, shut: Iterable[int] = ()) -> dict[Cell, int]:
        """The cells that it may gain within `most` cells in all, each with the least size for that."""
        near, cell_at = self.groups.area.near, self.groups.cell_at
        queue, found = [(position, len(self)) for position in self.positions], {}
        seen = {*self.positions, *shut}
        for position, size in queue:
            for other in near[position] if size < most else ():
                if other not in seen and self._inside[other] is not False:
                    seen.add(other)
                    queue.append((other, size + bool(cell := cell_at[other])))
                    if cell:
                        found[cell] = size + 1
        return found


def about_piece(groups: Grouping, cell: Cell, find: Callable[[Piece, State], Iterable[Argument]]) -> Finder:
    """What is found of this cell's group, unless the cell lies in none."""

    def pieces(state: State) -> list[Piece]:
        inside, start = state.of(groups.truths), groups.area.index.get(groups.spot(cell))
        return [] if start is None or inside[start] is False else [Piece(groups, inside, [start])]

    def topic(state: State) -> tuple[object, ...]:
        start, firsts = groups.area.index.get(groups.spot(cell)), state.of(groups.first_positions)
        if start in firsts:
            return find, firsts[start]
        found = pieces(state)
        for piece in found:
            firsts.update(dict.fromkeys(piece.positions if piece.is_sure else [start], min(piece.positions)))
        return (find, firsts[start]) if found else (find,)

    return Finder(
        lambda state: (argument for piece in pieces(state) for argument in find(piece, state)),
        lambda state: (
            var for piece in pieces(state) for var in piece.outline if len(state.options(var)) == 1
        ),
        topic,
    )


class _Growth:
    """A search for a way in which a piece reaches a size, given that it takes its neighbours whole."""

    def __init__(self, piece: Piece, least: int, most: int, shut: Iterable[int] = ()) -> None:
        self.least, self.most, self.room, self._tries = least, most, len(piece), 0
        self._too_large: set[Cell] = set()
        self.result = self._grown(piece, set(shut))

    def _grown(self, piece: Piece, shut: set[int]) -> Piece | None:
        self.room, self._tries = max(self.room, len(piece)), self._tries + 1
        if len(piece) >= self.least or self._tries > _MOST_TRIES:
            return piece
        for gate in piece.gates:
            if (
                gate not in shut
                and len(grown := piece.through(gate)) > len(piece)
                and shut.isdisjoint(grown.positions)
            ):
                if len(grown) > self.most:
                    self._too_large.add(grown.cell_after(piece))
                elif found := self._grown(grown, shut):
                    return found
                shut = {*shut, gate}
        return None

    def __str__(self) -> str:
        beyond = f" (with {listed(sorted(self._too_large), 'or')} it would pass {self.most})"
        return f"has room for only {self.room}" + beyond * bool(self._too_large)


def sizing(least: int, most: int, demand: str, piece: Piece, state: State) -> Iterator[Argument]:
    """For a group that must have from `least` to `most` cells. `demand` says so, as `must have 6 cells`."""
    noun, size = piece.groups.noun, len(piece)
    start = f"{piece} {demand}"
    if not piece.is_sure:
        return
    if size > most:
        yield Argument(f"full-{noun}", (), f"{start}, and already has {size}")
    elif size == most:
        if facts := denying(state, *map(piece.claim, piece.grown)):
            yield Argument(f"full-{noun}", facts, f"{start}, and is full with {listed(piece.cells)}")
    elif (growth := _Growth(piece, least, most)).result is None:
        yield Argument(f"{noun}-must-grow", (), f"{start}, and yet {growth}")
    else:
        for gate, grown in piece.grown.items():
            if len(grown) > most and (facts := denying(state, piece.claim(gate))):
                words = f"{start}, and joining up there would take it from {size} to {len(grown)}"
                yield Argument(f"{noun}-too-large", facts, words)
        for gate in piece.grown if size < least else ():
            if gate not in growth.result.positions or (other := _Growth(piece, least, most, [gate])).result:
                continue
            if facts := requiring(state, piece.claim(gate)):
                lack = f"has {size} and no other way out" if len(piece.grown) == 1 else f"otherwise {other}"
                yield Argument(f"{noun}-must-grow", facts, f"{start}, but {lack}")


def parted(side: Edge, piece: Piece, state: State) -> Iterator[Argument]:
    """For the region on one side of an edge, where a border has different regions on its two sides."""
    first, second = side.cells
    joined = piece.claim(piece.groups.area.index[first.moved(second)])
    if second in piece.cells:
        words = f"{first} and {second} already lie in one region, and a border parts two"
        if state.truth(joined) is False:
            yield Argument("one-region", (), words)
        elif facts := requiring(state, joined):
            yield Argument("one-region", facts, words)
    elif state.truth(joined) is False and piece.is_sure:
        gates = (piece.claim(gate) for gate, grown in piece.grown.items() if second in grown.cells)
        if facts := denying(state, *gates):
            yield Argument("two-regions", facts, f"the border at {side} parts {piece} from that at {second}")


def taking_in(
    side: Edge, least: int, most: int, demand: str, piece: Piece, state: State
) -> Iterator[Argument]:
    """A border would shut out the whole region on its other side, and so leave this one too little room."""
    gate = piece.groups.area.index[side.cells[0].moved(side.cells[1])]
    if len(piece) < least and gate in piece.gates and len(grown := piece.through(gate)) > len(piece):
        growth = _Growth(piece, least, most, grown.positions[len(piece.positions) :])
        if growth.result is None and (facts := requiring(state, piece.claim(gate))):
            words = f"{piece} {demand}, but without {grown.cell_after(piece)} {growth}"
            yield Argument("region-must-grow", facts, words)


class _Digits:
    """The candidates of some cells in which no digit repeats. A cell that may hold none is left out."""

    def __init__(self, board: Board, state: State, cells: Iterable[Cell]) -> None:
        every = ((var, state.options(var)) for cell in cells for var in board.entries(cell))
        self.options = {var: options for var, options in every if VOID not in options}
        self.placed: dict[int, Var] = {}
        self.repeat = ""
        for var, options in self.options.items():
            if len(options) == 1 and (first := self.placed.setdefault(options[0], var)) is not var:
                self.repeat = f"repeat {options[0]}, at {_cells([first, var])}"

    def sets(self) -> Iterator[tuple[Sequence[Var], list[int]]]:
        """Open cells that have no more candidates than there are of them, beside the placed digits."""
        left = {v: set(o).difference(self.placed) for v, o in self.options.items() if len(o) > 1}
        few = [var for var in left if len(left[var]) <= _LARGEST_SET]
        groups = (group for size in range(1, _LARGEST_SET + 1) for group in combinations(few, size))
        for group in (*groups, tuple(left)) if left else ():
            if len(digits := set().union(*map(left.__getitem__, group))) <= len(group):
                yield group, sorted(digits)

    def clash(self, board: Board) -> str:
        """What the cells would do wrong, to follow `would`."""
        if self.repeat:
            return self.repeat
        if len(self.options) > len(board.digits):
            return f"need {len(self.options)} different digits"
        for group, digits in self.sets():
            if len(digits) < len(group):
                own = sorted({digit for var in group for digit in self.options[var]})
                held = listed(f"{d} at {_cells([self.placed[d]])}" for d in own if d in self.placed)
                each = "can only be" if len(group) == 1 else "can each only be"
                return (
                    f"repeat a digit, as {_cells(group)} {each} {ranges(own)}"
                    + f" and it has {held}" * bool(held)
                )
        return ""


def _cells(unknowns: Iterable[Var]) -> str:
    return listed(sorted({var.name.place for var in unknowns}))


def unrepeating(board: Board, piece: Piece, state: State) -> Iterator[Argument]:
    """For a group in which no digit repeats."""
    name, own = f"{piece.groups.noun}-repeat", _Digits(board, state, piece.cells)
    if not piece.is_sure:
        return
    if clash := own.clash(board):
        yield Argument(name, (), f"{piece} would {clash}")
        return
    unknowns = [var for cell in piece.cells for var in board.entries(cell)]
    for digit, holder in own.placed.items():
        if facts := [f for var in unknowns if var is not holder for f in without(state, var, [digit])]:
            yield Argument(
                name, facts, f"{piece} repeats no digit, and has its {digit} at {_cells([holder])}"
            )
    shut: dict[str, list[BoolExpr]] = {}
    for gate, grown in piece.grown.items():
        if clash := _Digits(board, state, grown.cells).clash(board):
            shut.setdefault(clash, []).append(piece.claim(gate))
    for clash, claims in shut.items():
        if facts := denying(state, *claims):
            yield Argument(name, facts, f"otherwise {piece} would {clash}")
    for group, digits in own.sets():
        others = (var for var in unknowns if var not in group)
        if len(group) > 1 and (facts := [fact for var in others for fact in without(state, var, digits)]):
            yield Argument(
                name, facts, f"{piece} repeats no digit, and has {listed(digits)} in {_cells(group)}"
            )


def holding_its_size(board: Board, piece: Piece, state: State) -> Iterator[Argument]:
    """For a group that holds the digit which equals its number of cells."""
    noun, size, most = piece.groups.noun, len(piece), board.digits[-1]
    name, entries = f"{noun}-size", board.unknowns[DIGITS]

    def holders(cells: Iterable[Cell], digit: int) -> list[Cell]:
        return [cell for cell in cells if digit in state.options(entries[cell])]

    def sizes(of: Piece, *shut: int) -> Iterator[int]:
        if holders(of.cells, len(of)):
            yield len(of)
        room = of.room(most, shut)
        for each in range(len(of) + 1, min(len(of) + len(room), most) + 1):
            reach = chain(of.cells, (cell for cell in room if room[cell] <= each))
            if any(each in state.options(entries[cell]) for cell in reach):
                yield each

    def lack(of: Piece, *shut: int) -> str:
        """Why no size suits it, to follow `have`."""
        if len(of) > most:
            return f"{len(of)} cells, more than the highest digit"
        span = range(len(of), min(len(of) + len(of.room(most, shut)), most) + 1)
        if len(span) == 1:
            return f"{plural(len(of), 'cell')} but no {len(of)}"
        return f"{ranges(span)} cells, with none of those digits in reach"

    possible = list(sizes(piece))
    if not possible:
        if piece.is_sure:
            yield Argument(name, (), f"{piece} must hold its size, and would have {lack(piece)}")
        elif facts := denying(state, piece.claim(piece.positions[0])):
            yield Argument(name, facts, f"an {noun} there must hold its size, and would have {lack(piece)}")
    if not possible or not piece.is_sure:
        return
    start = f"{piece} must hold its size"
    if possible == [size]:
        if facts := denying(state, *map(piece.claim, piece.grown)):
            why = "there is no higher digit" if size == most else "no higher digit is in reach"
            yield Argument(
                f"full-{noun}", facts, f"{start}, and is full with {plural(size, 'cell')}, as {why}"
            )
        elif len(at := holders(piece.cells, size)) == 1:
            var = board.entry(at[0])
            if facts := without(state, var, (value for value in var.values if value != size)):
                yield Argument(name, facts, f"{start}, which is {size}, and has no other place for it")
        return
    for gate, grown in piece.grown.items():
        if not any(sizes(grown)) and (facts := denying(state, piece.claim(gate))):
            yield Argument(name, facts, f"{start}, and would otherwise have {lack(grown)}")
    for gate in piece.grown if size not in possible else ():
        if not any(sizes(piece, gate)) and (facts := requiring(state, piece.claim(gate))):
            yield Argument(
                f"{noun}-must-grow", facts, f"{start}, and would otherwise have {lack(piece, gate)}"
            )
