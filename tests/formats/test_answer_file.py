"""Answers, whole and partial."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import puzzle_file

from skerry.errors import InputError
from skerry.formats import read_answer, read_puzzle
from skerry.geometry import Cell, Grid
from skerry.model import DIGITS, Answer, Fact, Layer
from skerry.model.digits import VOID
from skerry.model.flags import Flags, Marks
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.placed_boxes import BOXES
from skerry.rulebook.deconstruction.voids import DigitsOrVoids
from skerry.rulebook.shading.layer import SHADING

FOG_TEXT = Path(puzzle_file("deconstructed-5-a")).read_text(encoding="utf-8")
FOG = read_puzzle(FOG_TEXT)
SWEEPER = read_puzzle("size: 4\nrules: [sudoku, nurikabe]")


def test_a_partial_answer():
    answer = read_answer(
        """
        digits: |
          - 4 + ? .
          0 . . . .
          . . . . .
          . . . . .
          . . . . .
        boxes: r1c2
        numbers: {r3c1: 5, r4c1: '?'}
        excluded:
          digits: {r1c3: [1, 4], r5c5: ['-']}
          boxes: {r1c1: [true]}
        """,
        FOG,
    )
    assert answer[DIGITS] == {Cell(1, 1): VOID, Cell(1, 2): 4}
    assert answer[NUMBERS] == {Cell(3, 1): 5}
    assert answer[BOXES] == {Cell(1, 2): 1, Cell(1, 1): 0}
    assert answer.excluded == {DIGITS: {Cell(1, 3): {VOID, 1, 4}, Cell(5, 5): {VOID}}}


def test_a_dot_is_unshaded_but_no_digit():
    answer = read_answer("shading: |\n  # . ? ?\n  ????\n  ????\n  ????\ndigits: {r2c2: ., r2c3: 1}", SWEEPER)
    assert answer.entries == {SHADING: {Cell(1, 1): 1, Cell(1, 2): 0}, DIGITS: {Cell(2, 3): 1}}


def test_a_bare_grid_is_not_yaml():
    answer = read_answer("# mine: so far\n- 4 2 1 3\n? 3 1 2 4\n.....\n.....\n-----\n", FOG)
    assert answer.to_json()[DIGITS] == "- 4 2 1 3\n? 3 1 2 4\n? ? ? ? ?\n? ? ? ? ?\n- - - - -\n"


def test_a_puzzle_file_or_the_output_of_solve():
    assert FOG.solution[NUMBERS] == {Cell(3, 1): 5, Cell(4, 1): 1, Cell(5, 5): 3}
    assert read_answer(FOG_TEXT, FOG) == FOG.solution
    output = {"verdict": "unique", "solutions": [FOG.solution.to_json()], "code": "-1432", "clash": []}
    assert read_answer(json.dumps(output), FOG) == FOG.solution
    assert read_answer("{}", FOG) == FOG.blank()


def with_further_layers():
    grid = Grid(2, 3)
    layers = {
        DIGITS: DigitsOrVoids(DIGITS, grid.cells, (VOID, 0, 1, 2)),
        "loop_height": Layer("loop_height", grid.cells[:4], (-1, 0, 1, 12)),
        "doubler": Flags("doubler", grid.cells),
    }
    return SimpleNamespace(grid=grid, layers=layers, blank=lambda: Answer(grid, layers))


@pytest.mark.parametrize("puzzle", [FOG, SWEEPER, with_further_layers()], ids=["fog", "sweeper", "further"])
def test_what_is_written_reads_back(puzzle):
    chance = random.Random(2)
    for _ in range(40):
        facts = []
        for layer in chance.choices(list(puzzle.layers.values()), k=12):
            value, holds = chance.choice(layer.values), chance.random() < 0.5
            if isinstance(layer, Marks):
                value, holds = int(holds), True
            if value in layer.written_values or not holds:
                facts.append(Fact(chance.choice(layer.places), layer.name, value, holds))
        answer = puzzle.blank().with_facts(sorted(facts, key=lambda fact: not fact.holds))
        assert read_answer(json.dumps(answer.to_json()), puzzle) == answer


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("numbers:\n  r3c1: 5\n  r1c1: 5", 3, "r1c1: only a void on a thermometer or an arrow"),
        ("numbers:\n  r3c1: 11", 2, "11 is out of range: it must be from 1 to 10"),
        ("numbers:\n  r3c1: 0", 2, "0 is out of range"),
        (".....\n.....\n..7..\n.....\n.....", 3, "r3c3: the digit 7 is out of range"),
        ("boxes: r5c5", 1, "r5c5"),
        ("digit: {r1c1: 1}", 1, "did you mean 'digits'"),
        ("excluded:\n  digits:\n    r1c1: [9]", 3, "out of range"),
        ('{"verdict": "none", "solutions": []}', 1, "no solution"),
        ("size: 5\nrules: [latin]", 2, "no 'solution'"),
    ],
)
def test_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_answer(text, FOG)
    assert caught.value.line == line
