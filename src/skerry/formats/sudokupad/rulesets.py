"""Reading the marks of a published puzzle as the clues of a founding ruleset."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from skerry.drawing.shapes import Shape, Text
from skerry.drawing.spacing import bounds
from skerry.errors import InputError
from skerry.formats.importing import Import
from skerry.formats.region_maps import lettered
from skerry.formats.sudokupad import tracing
from skerry.formats.sudokupad.boxed_solution import boxed_facts
from skerry.formats.sudokupad.framing import find_window, place
from skerry.formats.sudokupad.houses import as_sudoku
from skerry.formats.sudokupad.padding import Window
from skerry.formats.sudokupad.reader import IN_WORDS
from skerry.geometry import Cell, Grid, Outside, listed, notation
from skerry.logic import TRUE
from skerry.model import DIGITS, Board, Fact, Fog, Puzzle, Rule
from skerry.model.arguments import declared
from skerry.model.board import default_digit_count
from skerry.model.digits import VOID
from skerry.model.wording import spelt
from skerry.rulebook.deconstruction.boxes import Deconstruction
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.void_numbers import VoidNumber, VoidXSums
from skerry.rulebook.deconstruction.voids import InBox, Void
from skerry.rulebook.houses.sudoku import Distinct, Latin, Regions, Sudoku
from skerry.rulebook.lines.arrow import Arrow
from skerry.rulebook.lines.thermo import Thermo
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.marks.decoration import Drawing, drawing
from skerry.rulebook.outside.clue import OutsideClue
from skerry.rulebook.outside.x_sums import XSum
from skerry.rulebook.shading.edge_sweeper import EdgeSweeper
from skerry.rulebook.shading.givens import Shaded, Unshaded
from skerry.rulebook.shading.islands import IslandDistinct, IslandSizeDigit, IslandSum
from skerry.rulebook.shading.shades import Nurikabe

_ANSWERED = (IN_WORDS, "The setter hid ")
"""The warnings that a ruleset answers: it stands for the prose, and reads clues that are only drawn."""


@dataclass
class _Marks:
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


def as_ruleset(puzzle: Puzzle, name: str, imp: Import) -> Puzzle:
    """The puzzle with its circles, outside numbers, thermometers and arrows read under these rules.

    A mark that they do not explain stays a drawing, which warns of itself.
    """
    read = RULESETS[notation.read_choice(name, RULESETS, "ruleset")]
    if not puzzle.board.features.isdisjoint({"voids", "shading"}):
        # Only our own files can state these, and they need no second reading.
        return puzzle
    imp.warnings[:] = [warning for warning in imp.warnings if not warning.startswith(_ANSWERED)]
    marks = _Marks(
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


def _sweeper(puzzle: Puzzle, marks: _Marks, imp: Import) -> tuple[list[Rule], list[Fact]]:
    boxes = [box.cells for box in puzzle.board.boxes]
    boxed = [cell for box in boxes for cell in box]
    window = Window.around(boxed or marks.grid.cells)
    # A padded grid often keeps the regions that its editor made for the larger size.
    if not (boxes and as_sudoku(window.grid, [window.cells(box) for box in boxes])) or any(
        cell in window for cell, _ in _numbers(marks)
    ):
        # A circle round an outside number is only its frame.
        circled = set(filter(None, map(tracing.circle, marks.shapes))) - dict(_numbers(marks)).keys()
        window = _window(marks, (9, 6, 8, 4), circled, imp)
    marks.crop(window, imp)
    inner = [window.cells(box) for box in boxes if all(cell in window for cell in box)]
    houses: list[Rule] = [Sudoku()]
    if sum(map(len, inner)) == len(window.grid.cells) and len(inner) > 1:
        houses = _houses(window.grid, inner)
    sums = [IslandSum(at, total) for at, total in _outside(marks)]
    shades = _own_marks(marks, Nurikabe(), Shaded, Unshaded)

    circles = {s: cell for s in marks.shapes if (cell := tracing.circle(s)) and not tracing.is_blank(s)}
    circles = {shape: cell for shape, cell in circles.items() if cell in marks.grid}
    marks.take(circles)
    # An editor's quickest circle is an odd digit's, or an arrow or a thermometer without a line.
    named = [
        r for r in marks.rules if r.name == "odd" or (isinstance(r, Arrow | Thermo) and len(r.cells) == 1)
    ]
    marks.rules = [rule for rule in marks.rules if rule not in named]
    cells = sorted({*circles.values(), *(cell for rule in named for cell in rule.covers(marks.grid))})
    rules = [*houses, Nurikabe(), IslandDistinct(), IslandSizeDigit(), *sums, *shades]
    facts = [Fact(cell, DIGITS, value) for cell, value in marks.solution.items()]
    return rules + [EdgeSweeper(tuple(cells))] * bool(cells), facts


def _houses(grid: Grid, boxes: list[tuple[Cell, ...]]) -> list[Rule]:
    if sudoku := as_sudoku(grid, boxes):
        return [sudoku]
    return [Latin(), Regions(lettered(grid, boxes))]


def _deconstructed(puzzle: Puzzle, marks: _Marks, imp: Import) -> tuple[list[Rule], list[Fact]]:
    if len(marks.shapes) > 1_000:
        raise InputError("the drawing has too many marks to be read as thermometers and arrows")
    # These come first, since a bracket could pass for an arrowhead.
    marks.rules += _own_marks(marks, Deconstruction(), Void, InBox)
    for line in tracing.lines(marks.shapes):
        if all(cell in marks.grid for cell in line.cells):
            marks.rules.append((Arrow if line.is_arrow else Thermo)(cells=line.cells))
            marks.take(line.shapes)
    crossed = [cell for rule in marks.rules if isinstance(rule, Arrow | Thermo) for cell in rule.cells]
    marks.crop(_window(marks, (11, 5), crossed, imp), imp)
    lines: list[Rule] = [rule for rule in dict.fromkeys(marks.rules) if isinstance(rule, Arrow | Thermo)]
    cell_marks: list[Rule] = [rule for rule in marks.rules if isinstance(rule, Void | InBox)]
    marks.rules = [rule for rule in marks.rules if rule not in lines + cell_marks]
    on_lines = {cell for line in lines for cell in line.covers(marks.grid)}

    boxes = _boxes(marks.grid, puzzle.text)
    if any(Window.around(box.cells).grid == boxes.box for box in puzzle.board.boxes):
        imp.warn("The link's regions are left out, since the solver places the boxes.")
    most = re.search(r"Such a number is from 1 to ([1-9]\d{0,2})\b", puzzle.text)
    usual = sum(range(len(boxes.box.cells) + 1))
    numbering = VoidXSums(int(most[1]) if most and int(most[1]) != usual else None)
    sums = [XSum(at, total) for at, total in _outside(marks)]
    numbers = {s: found for s in marks.shapes if (found := tracing.number(s)) and found[0] in on_lines}
    marks.take(numbers)
    given = [VoidNumber((cell,), value) for cell, value in numbers.values()]
    for number in given:
        # Its grey ground is no clue of its own.
        cell_marks = [rest for rule in cell_marks if (rest := rule.without(Void(number.cells)))]

    facts = boxed_facts(marks.grid, boxes.box, marks.solution, on_lines)
    voids = on_lines.intersection(fact.cell for fact in facts if fact.value == VOID)
    given += [VoidNumber((cell,), marks.givens.pop(cell)) for cell in sorted(voids & marks.givens.keys())]
    if marks.fog and voids and voids == {f.cell for f in facts if f.layer == NUMBERS and f.value < 10}:
        marks.fog = replace(marks.fog, layers=frozenset([NUMBERS]))
    return [boxes, numbering, *sums, *lines, *given, *cell_marks], facts


def _boxes(grid: Grid, text: str) -> Deconstruction:
    """The published sizes, unless the rules are in our own words and name others."""
    if found := re.search(r"Place (\w+) ([1-5])x([1-5]) box(?:es)? in the grid without overlap", text):
        box = Grid(int(found[2]), int(found[3]))
        count = next((n for n in range(1, len(grid.cells) + 1) if found[1] in (spelt(n), str(n))), None)
        return Deconstruction(box, None if count == len(box.cells) else count)
    return Deconstruction() if min(grid.height, grid.width) >= 9 else Deconstruction(Grid(2, 2))


def _numbers(marks: _Marks) -> list[tuple[Cell, int]]:
    return [*marks.outside, *filter(None, map(tracing.number, marks.shapes))]


def _window(marks: _Marks, sides: tuple[int, ...], marked: Iterable[Cell], imp: Import) -> Window:
    numbers = {cell for cell, _ in _numbers(marks)}
    inside = {cell for cell in marked if cell in marks.grid}
    entered = set(marks.solution) - set(marks.givens) - numbers
    if len(marks.solution) == len(marks.grid.cells):
        # Some editors take no solution with gaps, so the padding may hold anything.
        entered = set()
    return find_window(marks.grid, sides, inside | entered, numbers - inside, marks.givens, marks.shapes, imp)


def _outside(marks: _Marks) -> list[tuple[Outside, int]]:
    """The numbers beside the grid. Whatever frames one is taken with it."""
    found = [(cell, at, value) for cell, value in _numbers(marks) if (at := place(marks.grid, cell))]
    if stray := [value for cell, value in marks.outside if not place(marks.grid, cell)]:
        raise InputError(f"the outside clue {stray[0]} does not stand beside a row or column of the grid")
    cells = {cell for cell, _, _ in found}
    marks.take(
        shape
        for shape in marks.shapes
        if tracing.cell_at(tracing.middle(shape)) in cells
        and (tracing.number(shape) if isinstance(shape, Text) else tracing.frames_a_cell(shape))
    )
    return sorted({(at, value) for _, at, value in found})


def _own_marks(marks: _Marks, general: Rule, *kinds: type[CellMark]) -> list[Rule]:
    """Given shades and voids, where they are drawn just as Skerry draws them."""
    board = Board(marks.grid, range(1, 2), [general])
    drawn = {_look(shape): shape for shape in marks.shapes}
    rules: list[Rule] = []
    for kind in kinds:
        looks = {cell: [_look(shape) for shape in kind((cell,)).shapes(board)] for cell in marks.grid.cells}
        if cells := tuple(cell for cell in looks if all(look in drawn for look in looks[cell])):
            marks.take(drawn[look] for cell in cells for look in looks[cell])
            rules.append(kind(cells))
    return rules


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


RULESETS: dict[str, Callable[[Puzzle, _Marks, Import], tuple[list[Rule], list[Fact]]]] = {
    "nurikabe-sweeper": _sweeper,
    "deconstructed-fog": _deconstructed,
}
