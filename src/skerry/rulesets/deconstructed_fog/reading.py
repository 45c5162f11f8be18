"""Reading a link's lines and numbers as the clues of a Deconstructed Fog."""

import re
from dataclasses import replace

from skerry.errors import InputError
from skerry.formats.importing import Import
from skerry.formats.sudokupad import tracing
from skerry.formats.sudokupad.padding import Window
from skerry.formats.sudokupad.rereading import Marks
from skerry.geometry import Grid
from skerry.model import Fact, Puzzle, Rule
from skerry.model.digits import VOID
from skerry.model.wording import spelt
from skerry.rulebook.deconstruction.boxes import Deconstruction
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.void_numbers import VoidNumber, VoidXSums
from skerry.rulebook.deconstruction.voids import InBox, Void
from skerry.rulebook.lines.arrow import Arrow
from skerry.rulebook.lines.thermo import Thermo
from skerry.rulebook.outside.x_sums import XSum
from skerry.rulesets.deconstructed_fog.boxed_solution import boxed_facts


def read(puzzle: Puzzle, marks: Marks, imp: Import) -> tuple[list[Rule], list[Fact]]:
    if len(marks.shapes) > 1_000:
        raise InputError("the drawing has too many marks to be read as thermometers and arrows")
    # These come first, since a bracket could pass for an arrowhead.
    marks.rules += marks.take_own(Deconstruction(), Void, InBox)
    for line in tracing.lines(marks.shapes):
        if all(cell in marks.grid for cell in line.cells):
            marks.rules.append((Arrow if line.is_arrow else Thermo)(cells=line.cells))
            marks.take(line.shapes)
    crossed = [cell for rule in marks.rules if isinstance(rule, Arrow | Thermo) for cell in rule.cells]
    marks.crop(marks.window((11, 5), crossed, imp), imp)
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
    sums = [XSum(at, total) for at, total in marks.take_outside_sums()]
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
