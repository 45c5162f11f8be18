"""Reading a link's circles and outside numbers as the clues of a Nurikabe Sweeper."""

from skerry.formats.importing import Import
from skerry.formats.region_maps import lettered
from skerry.formats.sudokupad import tracing
from skerry.formats.sudokupad.houses import as_sudoku
from skerry.formats.sudokupad.padding import Window
from skerry.formats.sudokupad.rereading import Marks
from skerry.geometry import Cell, Grid
from skerry.model import DIGITS, Fact, Puzzle, Rule
from skerry.rulebook.houses.sudoku import Latin, Regions, Sudoku
from skerry.rulebook.lines.arrow import Arrow
from skerry.rulebook.lines.thermo import Thermo
from skerry.rulebook.shading.edge_sweeper import EdgeSweeper
from skerry.rulebook.shading.givens import Shaded, Unshaded
from skerry.rulebook.shading.islands import IslandDistinct, IslandSizeDigit, IslandSum
from skerry.rulebook.shading.shades import Nurikabe


def read(puzzle: Puzzle, marks: Marks, imp: Import) -> tuple[list[Rule], list[Fact]]:
    boxes = [box.cells for box in puzzle.board.boxes]
    boxed = [cell for box in boxes for cell in box]
    window = Window.around(boxed or marks.grid.cells)
    # A padded grid often keeps the regions that its editor made for the larger size.
    if not (boxes and as_sudoku(window.grid, [window.cells(box) for box in boxes])) or any(
        cell in window for cell, _ in marks.numbers()
    ):
        # A circle round an outside number is only its frame.
        circled = set(filter(None, map(tracing.circle, marks.shapes))) - dict(marks.numbers()).keys()
        window = marks.window((9, 6, 8, 4), circled, imp)
    marks.crop(window, imp)
    inner = [window.cells(box) for box in boxes if all(cell in window for cell in box)]
    houses: list[Rule] = [Sudoku()]
    if sum(map(len, inner)) == len(window.grid.cells) and len(inner) > 1:
        houses = _houses(window.grid, inner)
    sums = [IslandSum(at, total) for at, total in marks.take_outside_sums()]
    shades = marks.take_own(Nurikabe(), Shaded, Unshaded)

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
