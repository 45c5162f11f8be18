"""Reading a link's marks again, as the clues of a named ruleset. The ruleset says what each means."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from skerry.drawing.shapes import Shape, Text
from skerry.drawing.spacing import bounds
from skerry.errors import InputError
from skerry.formats.builder import ODD_REGIONS, PROSE
from skerry.formats.importing import Import
from skerry.formats.sudokupad import tracing
from skerry.formats.sudokupad.framing import find_window
from skerry.formats.sudokupad.padding import Window
from skerry.formats.sudokupad.reader import IN_WORDS
from skerry.geometry import Cell, Grid, Outside, listed, notation
from skerry.logic import TRUE
from skerry.model import DIGITS, Board, Fog, Puzzle, Rule
from skerry.model.arguments import declared
from skerry.model.board import default_digit_count
from skerry.model.placement import outside_at
from skerry.rulebook.houses.sudoku import Distinct, Latin, Regions
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.marks.decoration import Drawing, drawing
from skerry.rulebook.outside.clue import OutsideClue
from skerry.rulesets import RULESETS, part_of

_ANSWERED = (IN_WORDS, PROSE, ODD_REGIONS, "The setter hid ")
"""The warnings that a ruleset answers: it explains the prose, the odd regions and what is only drawn."""


@dataclass
class Marks:
    """What a link shows, less what has been read so far."""

    grid: Grid
    shapes: list[Shape]
    rules: list[Rule]
    """The clues that its format has a name for."""
    outside: list[tuple[Cell, int]]
    givens: dict[Cell, int]
    solution: dict[Cell, int]
    fog: Fog | None

    def take(self, shapes: Iterable[Shape]) -> None:
        taken = set(shapes)
        self.shapes = [shape for shape in self.shapes if shape not in taken]

    def crop(self, window: Window, imp: Import) -> None:
        shapes = [*self.shapes, *window.printed(self.givens)]
        self.fog = window.fog(self.fog, self.grid, shapes, imp)
        if window.grid != self.grid:
            self.rules = [rule for old in self.rules for rule in _moved(old, window, imp)]
        self.grid, self.shapes = window.grid, window.shapes(shapes)
        self.outside = [(window.cell(cell), value) for cell, value in self.outside]
        self.givens, self.solution = window.entries(self.givens), window.entries(self.solution)

    def numbers(self) -> list[tuple[Cell, int]]:
        return [*self.outside, *filter(None, map(tracing.number, self.shapes))]

    def window(self, sides: tuple[int, ...], marked: Iterable[Cell], imp: Import) -> Window:
        numbers = {cell for cell, _ in self.numbers()}
        inside = {cell for cell in marked if cell in self.grid}
        entered = set(self.solution) - set(self.givens) - numbers
        if len(self.solution) == len(self.grid.cells):
            # Some editors take no solution with gaps, so the padding may hold anything.
            entered = set()
        return find_window(
            self.grid, sides, inside | entered, numbers - inside, self.givens, self.shapes, imp
        )

    def take_outside_sums(self) -> list[tuple[Outside, int]]:
        """The numbers beside the grid. Whatever frames one is taken with it."""
        found = [(cell, at, value) for cell, value in self.numbers() if (at := outside_at(self.grid, cell))]
        if stray := [value for cell, value in self.outside if not outside_at(self.grid, cell)]:
            raise InputError(f"the outside clue {stray[0]} does not stand beside a row or column of the grid")
        cells = {cell for cell, _, _ in found}
        self.take(
            shape
            for shape in self.shapes
            if tracing.cell_at(tracing.middle(shape)) in cells
            and (tracing.number(shape) if isinstance(shape, Text) else tracing.frames_a_cell(shape))
        )
        return sorted({(at, value) for _, at, value in found})

    def take_own(self, general: Rule, *kinds: type[CellMark]) -> list[Rule]:
        """Given shades and voids, where they are drawn just as Skerry draws them."""
        board = Board(self.grid, range(1, 2), [general])
        drawn = {_look(shape): shape for shape in self.shapes}
        rules: list[Rule] = []
        for kind in kinds:
            looks = {
                cell: [_look(shape) for shape in kind((cell,)).shapes(board)] for cell in self.grid.cells
            }
            if cells := tuple(cell for cell in looks if all(look in drawn for look in looks[cell])):
                self.take(drawn[look] for cell in cells for look in looks[cell])
                rules.append(kind(cells))
        return rules


def as_ruleset(puzzle: Puzzle, name: str, imp: Import) -> Puzzle:
    """The puzzle with its circles, outside numbers, thermometers and arrows read under these rules.

    A mark that they do not explain stays a drawing, which warns of itself.
    """
    read = part_of(notation.read_choice(name, RULESETS, "ruleset"), "reading").read
    if not puzzle.board.features.isdisjoint({"voids", "shading"}):
        # Only our own files can state these, and they need no second reading.
        return puzzle
    imp.warnings[:] = [warning for warning in imp.warnings if not warning.startswith(_ANSWERED)]
    marks = Marks(
        puzzle.grid,
        [shape for rule in puzzle.board.find(Drawing) for shape in rule.marks],
        [rule for rule in puzzle.rules if not (isinstance(rule, Drawing | OutsideClue) or _is_house(rule))],
        [(puzzle.grid.beside(clue.at), clue.figure) for clue in puzzle.board.find(OutsideClue)],
        dict(puzzle.givens),
        {cell: value for cell, value in (puzzle.solution or puzzle.blank())[DIGITS].items() if value > 0},
        puzzle.fog,
    )
    rules, facts = read(puzzle, marks, imp)
    if others := sorted({f"'{rule.title}'" for rule in marks.rules}):
        imp.warn(f"The link also has {listed(others)}, which {name} lacks; it keeps its usual meaning.")
    digits = range(1, default_digit_count(marks.grid, rules) + 1)
    board = Board(marks.grid, digits, rules)
    boxes = {cell: box for box in board.boxes if box.placed is TRUE for cell in box.cells}
    rest = (s for s in marks.shapes if not (tracing.is_blank(s) or tracing.is_ruling(s, marks.grid, boxes)))
    rules = [*rules, *marks.rules, *drawing(rest)]
    made = replace(
        puzzle,
        grid=marks.grid,
        digits=digits,
        rules=tuple(rules),
        givens=marks.givens,
        fog=marks.fog,
        solution=None,
    )
    facts = [fact for fact in facts if fact.value in made.layers[fact.layer].values]
    return replace(made, solution=made.blank().with_facts(facts)) if facts else made


def _is_house(rule: Rule) -> bool:
    """Whether it only says what a ruleset says anew of rows, columns and boxes."""
    if isinstance(rule, Distinct):
        return 1 in (len({cell.row for cell in rule.cells}), len({cell.column for cell in rule.cells}))
    return isinstance(rule, Latin | Regions)


def _look(shape: Shape) -> tuple[object, ...]:
    paint = shape.text if isinstance(shape, Text) else shape.fill or shape.stroke
    return paint, *(round(edge * 20 + 0.13) for edge in bounds([shape]))


def _moved(rule: Rule, window: Window, imp: Import) -> Iterator[Rule]:
    places = [getattr(rule, each.field) for each in declared(type(rule)).values()]
    named = [value for value in places if isinstance(value, tuple) and value]
    if not named:
        yield rule
    elif named == [cells := getattr(rule, "cells", ())] and all(cell in window for cell in cells):
        yield replace(rule, cells=window.cells(cells))  # type: ignore[call-arg]
    else:
        imp.unsupported(f"'{rule.title}' in a grid with padding")
