"""Grids, layouts, pencilmarks and killers as plain text."""

import pytest
from support import make

from skerry.errors import InputError
from skerry.formats import plain_text
from skerry.formats.importing import Import
from skerry.geometry import Cell

GIVENS = {"r1c1": 1, "r2c3": 2, "r4c4": 3}
LAYOUT = "aaabacbbccbdcddd"
REGIONS = {"regions": {"map": ["AAAB", "ACBB", "CCBD", "CDDD"]}}


def read(text):
    assert plain_text.recognises(text)
    return plain_text.read(text, Import())


@pytest.mark.parametrize(
    "text",
    [
        "1.....2........3",
        "1000002000000003",
        "=1-----2--------3",
        "# a note\n1...\n..2.\n....\n...3\n",
        "1 . | . .\n. . | 2 .\n----+----\n. . | . .\n. . | . 3",
        "1 0 0 0\r\n0 0 2 0\r\n\r\n0 0 0 0\r\n0 0 0 3",
    ],
)
def test_a_grid(text):
    assert read(text) == make(4, "sudoku", givens=GIVENS)


def test_a_filled_grid_is_not_a_layout():
    assert len(read("1234341221434321").givens) == 16


def test_large_grids_have_letters_or_spaces():
    assert read("P" + "." * 254 + "A").givens == {Cell(1, 1): 16, Cell(16, 16): 1}
    assert read("12 " + ". " * 143).givens == {Cell(1, 1): 12}


def test_a_layout_alone_after_the_givens_or_in_a_section():
    assert read(LAYOUT) == make(4, "latin", REGIONS)
    for text in (f"1.....2........3{LAYOUT}", f"{LAYOUT}\n\n1.....2........3"):
        assert read(text) == make(4, "latin", REGIONS, givens=GIVENS)


def test_a_section_may_be_an_iss_string():
    assert read("1.....2........3\n\n.AntiKnight") == make(4, "sudoku", "anti-knight", givens=GIVENS)


def test_pencilmarks():
    puzzle = read("..3......" + "1...5...9" + "123456789" * 79)
    assert puzzle.givens == {Cell(1, 1): 3}
    assert puzzle.rules[1] == make(9, {"pencilmarks": {"cells": "r1c2", "digits": [1, 5, 9]}}).rules[0]


def test_the_short_killer():
    cages = read("A<.jvvvvv" + "^'`" + "3" * 69).rules[1:]
    assert [(cage.sum, " ".join(map(str, cage.cells))) for cage in cages[:3]] == [
        (10, "r1c1 r1c2 r2c1 r2c3"),
        (3, "r1c3 r2c2 r2c4"),
        (45, "r1c4"),
    ]


def test_the_long_killer():
    codes = [17 * 256 + 4] * 2 + [0] * 78 + [5 * 256 + 9]
    cages = [{"cage": {"cells": "r1c1 r1c2", "sum": 17}}, {"cage": {"cells": "r9c9", "sum": 5}}]
    diagonals = [{"diagonal": {"direction": way}} for way in ("rising", "falling")]
    assert read(f"3x3::k:{':'.join(map(str, codes))}:") == make(9, "sudoku", *cages)
    assert read(f"3x3:d:k:{':'.join(map(str, codes))}") == make(9, "sudoku", *cages, *diagonals)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("><" + "3" * 79, "loop"),
        ("^" + "3" * 80, "off the grid"),
        ("3x3::k:1:2", "81 numbers"),
        ("5 " + ". " * 15, "1 to 4"),
    ],
)
def test_it_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["", "abab", "size: 9\nrules: [sudoku]", "." * 80, ".Thermo~R1C1~R1C2"])
def test_other_text_is_not_taken_for_a_grid(text):
    assert not plain_text.recognises(text)
