"""Builds a puzzle from the parts that the readers of f-puzzles and SudokuMaker find."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.errors import InputError, quoted
from skerry.formats import limits
from skerry.formats.importing import Import
from skerry.formats.loose_json import as_whole
from skerry.formats.region_maps import region_map
from skerry.formats.tree import from_python
from skerry.geometry import Cell, Grid, Outside
from skerry.model import DIGITS, Answer, Fog, Puzzle, Rule, Trigger
from skerry.model.catalogue import read_rule
from skerry.model.placement import outside_at
from skerry.rulebook.marks.decoration import drawing
from skerry.rulebook.marks.sketches import MAX_MARKS

_NOTE = re.compile(r"([a-z]+): (.*)", re.DOTALL | re.IGNORECASE)
_PLAIN_RULES = re.compile(r"((normal|standard|classic|regular) )(\d+x\d+ )?sudoku( rules( apply)?)?\W*", re.I)
_MAX_MENTIONS = 30_000
"""Cells named by all the rules together."""
ODD_REGIONS = "Not every region has a cell for each digit, so the grid may have padding or other rules."
PROSE = (
    "The setter's text may state rules that the link does not hold as constraints. Skerry does not read it: "
    "compare it with the rules that `skerry convert --to text` lists."
)


@dataclass
class Builder:
    grid: Grid
    digits: range
    imp: Import
    rules: list[Rule] = field(default_factory=list)
    givens: dict[Cell, int] = field(default_factory=dict)
    shapes: list[Shape] = field(default_factory=list)
    lit: set[Cell] | None = None
    """`None` without fog."""
    triggers: list[Trigger] | None = None
    solution: Sequence[object] = ()
    """An entry for each cell, in reading order."""
    title: str = ""
    author: str = ""
    prose: list[str] = field(default_factory=list)
    boxed: dict[Cell, tuple[Cell, ...]] = field(default_factory=dict)
    """The region of each cell that has one."""
    _mentions: int = 0

    def add(self, name: str, **arguments: object) -> None:
        """Add a rule by its name and arguments in a puzzle file, so that it is checked like a file's."""
        self._mentions += sum(len(value) for value in arguments.values() if isinstance(value, list | tuple))
        if len(self.rules) >= limits.MAX_RULES or self._mentions > _MAX_MENTIONS:
            limit = f"{limits.MAX_RULES:,} rules over {_MAX_MENTIONS:,} cells"
            raise InputError(f"there are too many rules: the limit is {limit}")
        given = {key: value for key, value in arguments.items() if value is not None}
        self.rules.append(read_rule(from_python({name: given}), self.grid))

    def draw(self, shapes: Iterable[Shape]) -> None:
        self.shapes += shapes
        if len(self.shapes) > MAX_MARKS:
            raise InputError(f"the drawing has too many marks: the limit is {MAX_MARKS:,}")

    def give(self, cell: Cell, value: object) -> None:
        if (digit := as_whole(value)) is not None and digit in self.digits:
            self.givens[cell] = digit
        else:
            self.imp.unsupported(f"the given {quoted(value)} at {cell}")

    def lay_out(self, regions: Mapping[Cell, int], *, latin: bool) -> None:
        """Rows and columns if `latin`, and these regions. Plain boxes become `sudoku`."""
        members: dict[int, list[Cell]] = {}
        for cell, region in sorted(regions.items()):
            members.setdefault(region, []).append(cell)
        groups = [tuple(cells) for cells in members.values()]
        if any(len(cells) != len(self.digits) for cells in groups):
            self.imp.warn(ODD_REGIONS)
        for cells in [cells for cells in groups if len(cells) > len(self.digits)]:
            groups.remove(cells)
            self.draw(marks.outline(cells))
        self.boxed = {cell: cells for cells in groups for cell in cells}
        if latin and (box := self._box(groups)):
            self.add("sudoku", box=None if box == usual_box(self.grid.width) and self.is_square else str(box))
            return
        if latin:
            self.add("latin")
        if groups:
            self.add("regions", map=region_map(self.grid, groups))

    @property
    def is_square(self) -> bool:
        return self.grid.height == self.grid.width

    def _box(self, groups: list[tuple[Cell, ...]]) -> Grid | None:
        if not groups or sum(map(len, groups)) != len(self.grid.cells) or min(box := groups[0][-1]) < 2:
            return None
        return Grid(*box) if groups == self.grid.tiles(*box) else None

    def outside(self, cell: Cell) -> Outside:
        """The place of a position just off the grid."""
        if (at := outside_at(self.grid, cell)) is None:
            raise InputError(f"{cell} is not beside a row or a column")
        return at

    def dot(self, cells: Sequence[Cell], *, black: bool, value: int) -> None:
        if black:
            self.add(
                "black-dot" if value == 2 else "ratio", cells=cells, factor=None if value == 2 else value
            )
        else:
            self.add(
                "white-dot" if value == 1 else "difference", cells=cells, gap=None if value == 1 else value
            )

    def arrow(self, bulb: Sequence[Cell], lines: Sequence[Sequence[Cell]]) -> None:
        """Each line starts in the bulb and has a sum of its own. A pill reads from the top left."""
        bulb, shafts = sorted(set(bulb)), [line for line in lines if len(line) > 1]
        if not shafts:
            self.draw(marks.pill(bulb))
        for start, *shaft in shafts:
            if start not in bulb:
                self.imp.unsupported(f"the arrow from {start}, which starts outside its circle")
            elif len(bulb) == 1:
                self.add("arrow", cells=[start, *shaft])
            elif len(bulb) > 3 or self.digits[-1] > 9:
                self.imp.unsupported(f"the pill at {bulb[0]}, with over three cells or digits above 9")
            else:
                self.add("pill-arrow", pill=bulb, cells=shaft)

    def light(self, cells: Iterable[Cell]) -> None:
        self.lit = {*(self.lit or ()), *(cell for cell in cells if cell in self.grid)}

    def cosmetic_cage(self, cells: Sequence[Cell], label: str) -> None:
        """SudokuPad reads some labels as fog lights or as the puzzle's texts, so setters use them so."""
        if label.upper() == "FOGLIGHT":
            self.light(cells)
        elif label == "FOW" and len(cells) == 1:
            self.light((*cells, *self.grid.touching(cells[0])))
        elif note := _NOTE.fullmatch(label):
            self.note(note[1].lower(), note[2].strip())
        else:
            self.draw(marks.cage(set(cells), label[:40]))

    def note(self, key: str, value: str) -> None:
        if key == "title":
            self.title = self.title or value
        elif key == "author":
            self.author = self.author or value
        elif key == "solution":
            self.solution = value.split(",") if "," in value else value
        elif key in ("rule", "rules"):
            self.prose.append(value)
        elif key in ("antiknight", "antiking"):
            if value == "true":
                self.add(key)
        elif not key.startswith("msg") and value not in ("", "false"):
            self.imp.warn(f"The link's note {quoted(key)} is not read.")

    def puzzle(self) -> Puzzle:
        fog = None
        if self.lit is not None:
            fog = Fog(tuple(sorted(self.lit)), triggers=None if self.triggers is None else (*self.triggers,))
        puzzle = Puzzle(
            self.grid,
            self.digits,
            (*dict.fromkeys(self.rules), *drawing(self.shapes)),
            dict(sorted(self.givens.items())),
            fog,
            title=self.title[: limits.MAX_NAME].strip(),
            author=self.author[: limits.MAX_NAME].strip(),
        )
        text = "\n\n".join(filter(None, self.prose))[: limits.MAX_TEXT].strip()
        if set(filter(None, text.splitlines())) <= set(puzzle.rules_in_words()):
            text = ""
        elif not (_PLAIN_RULES.fullmatch(text) and puzzle.rules and puzzle.rules[0].name == "sudoku"):
            self.imp.warn(PROSE)
        return replace(puzzle, text=text, solution=self._stored(puzzle))

    def _stored(self, puzzle: Puzzle) -> Answer | None:
        if len(self.solution) != len(self.grid.cells):
            if self.solution:
                self.imp.warn("The link's solution does not have one entry for each cell, and is left out.")
            return None
        entries = zip(self.grid.cells, map(as_whole, self.solution), strict=True)
        digits = {cell: digit for cell, digit in entries if digit is not None and digit in self.digits}
        return Answer(self.grid, puzzle.layers, {DIGITS: digits}) if any(digits.values()) else None


def usual_box(size: int) -> Grid:
    """The squarest box of this many cells, lying flat. For a prime it is a row."""
    height = max(each for each in range(1, size + 1) if size % each == 0 and each * each <= size)
    return Grid(height, size // height)
