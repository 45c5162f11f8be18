"""Puzzle files as people write them read the same as the clean file."""

import json

import pytest
import yaml

from skerry.bundled import bundled
from skerry.formats import read_puzzle, write_puzzle
from skerry.geometry import Cell, Grid
from skerry.model import CodeLine, Fog, Trigger
from skerry.model.digits import VOID

GIVENS = "givens: |\n  3 . . . . .\n" + "  . . . . . .\n" * 2 + "  . 5 . . . .\n" + "  . . . . . .\n" * 2
CLEAN = f"""\
format: 1
title: Café
size: 6x6
{GIVENS}rules:
  - sudoku
  - nurikabe
  - island-sum: {{at: left 2, sum: 11}}
  - edge-sweeper: r1c1 r1c3
fog: {{lit: r1c1 r1c2}}
code: column 5
"""
TINY = "size: 4\nrules: [sudoku]\n"


def test_the_clean_file():
    puzzle = read_puzzle(CLEAN)
    assert (puzzle.title, puzzle.grid, puzzle.digits) == ("Café", Grid(6, 6), range(1, 7))
    assert puzzle.givens == {Cell(1, 1): 3, Cell(4, 2): 5}
    assert [(rule.name, rule.line) for rule in puzzle.rules] == [
        ("sudoku", 12),
        ("nurikabe", 13),
        ("island-sum", 14),
        ("edge-sweeper", 15),
    ]
    assert puzzle.fog == Fog((Cell(1, 1), Cell(1, 2)))
    assert puzzle.code == (CodeLine("column", 5),)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert read_puzzle(CLEAN.replace("\n", newline).encode(encoding)) == read_puzzle(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("sum: 11", 'sum: "11"'),
        ("sum: 11", "sum:11"),
        ("sum: 11", "sum: 011"),
        ("r1c1 r1c3", "R1C1, R1C3"),
        ("r1c1 r1c3", "r1c1r1c3"),
        ("r1c1 r1c3", "[r1c1, r1c3]"),
        ("r1c1 r1c3", "{cells: r1c1, r1c3}"),
        ("lit: r1c1 r1c2", "lit: r1c1, r1c2"),
        ("6x6", "6 × 6"),
        ("6x6", "6"),
        ("edge-sweeper", "Edge Sweeper"),
        ("island-sum", "island_sum"),
        ("title", "Title"),
        ("column 5", "Col 5"),
        ("  - ", "\u00a0\u00a0-\u00a0"),
        ("format: 1\n", "---\n# A comment\n"),
        ("column 5\n", "column 5\n---\n"),
        (GIVENS, "givens: {R1C1: '3', r4c2: 5}\n"),
        (GIVENS, GIVENS.replace(".", "0")),
        (GIVENS, GIVENS.replace(" |", "")),
        (GIVENS, "givens: 300000000000000000050000000000000000\n"),
        (GIVENS, "givens: [300000, 000000, 000000, 050000, 000000, 000000]\n"),
    ],
)
def test_other_spellings(clean, typed):
    assert clean in CLEAN
    assert read_puzzle(CLEAN.replace(clean, typed)) == read_puzzle(CLEAN)


def test_a_file_copied_from_a_chat():
    assert read_puzzle(f"```yaml\n{CLEAN}```\n") == read_puzzle(CLEAN)


def test_json_with_tabs_and_surrogate_escapes():
    data = yaml.safe_load(CLEAN) | {"author": None}
    assert read_puzzle(json.dumps(data, indent="\t")) == read_puzzle(data) == read_puzzle(CLEAN)
    assert read_puzzle(json.dumps(data | {"title": "Isle 🏝"}, separators=(",", ":"))).title == "Isle 🏝"
    assert read_puzzle(json.dumps(data | {"title": "half \ud83c"})).title == "half \ufffd"


@pytest.mark.parametrize("title", ["No", "1984", "007", "null", "1.10", "2024-01-02", "a \x1b[31m <b> & c"])
def test_a_title_stays_text(title):
    puzzle = read_puzzle(f"title: {title}\n{TINY}")
    assert puzzle.title == title
    assert read_puzzle(write_puzzle(puzzle)).title == title


def test_zero_is_empty_only_where_it_is_no_digit():
    rows = "givens: [0123, ...., ...., ....]\n"
    assert Cell(1, 1) not in read_puzzle(TINY + rows).givens
    assert read_puzzle(TINY + rows + "digits: 0-3").givens[Cell(1, 1)] == 0


def test_a_given_void():
    puzzle = read_puzzle("size: 5\nrules: [deconstruction: {box: 2x2}]\ngivens: {r1c1: –, r2c2: 4}")
    assert (puzzle.digits, puzzle.givens) == (range(1, 5), {Cell(1, 1): VOID, Cell(2, 2): 4})


def test_sixteen_digits():
    puzzle = read_puzzle(
        "size: 16\nrules: [sudoku]\ngivens: |\n" + "  16" + (" ." * 15 + "\n  .") * 15 + " ." * 15
    )
    assert (puzzle.digits, puzzle.givens) == (range(1, 17), {Cell(1, 1): 16})


def test_fog_and_codes():
    assert read_puzzle(TINY).fog is None
    assert read_puzzle(TINY + "fog: {}").fog == Fog()
    puzzle = read_puzzle(
        TINY + "fog: {numbers: yes, triggers: [{when: r1c1, clear: r2c2}]}\ncode: rows 1, 2 and c3"
    )
    assert puzzle.fog == Fog((), frozenset(["numbers"]), (Trigger((Cell(1, 1),), (Cell(2, 2),)),))
    assert list(map(str, puzzle.code)) == ["row 1", "row 2", "column 3"]
    assert read_puzzle(write_puzzle(puzzle)) == puzzle


def test_an_alias():
    puzzle = read_puzzle("size: 4\nrules:\n- thermo: &line r1c1 r1c2\nfog: {lit: *line}")
    assert puzzle.fog.lit == puzzle.rules[0].cells == (Cell(1, 1), Cell(1, 2))


@pytest.mark.parametrize("name", bundled())
def test_an_example_is_written_as_it_was_read(name):
    text = bundled()[name].read_text(encoding="utf-8")
    assert write_puzzle(read_puzzle(text)) == text


@pytest.mark.parametrize("text", ["one\n\n  two: #3", "a\u2028b\x85c", 'it\'s "so"\t\\', "🏝\u00a0~"])
def test_any_wording_reads_back(text):
    puzzle = read_puzzle(yaml.safe_load(CLEAN) | {"text": text, "digits": "0-5"})
    assert puzzle.text == text
    assert read_puzzle(write_puzzle(puzzle)) == puzzle


def test_merge_keys_lend_what_a_mapping_lacks():
    start = (
        "size: 4\nrules:\n- cage: &a {cells: r1c1 r1c2, sum: 3}\n"
        "- cage: &b {cells: r2c1 r2c2, repeats: yes}\n"
    )
    merged = "- cage: {sum: 5, <<: *a}\n- cage:\n    <<: [*b, *a]\n"
    spelt = "- cage: {cells: r1c1 r1c2, sum: 5}\n- cage: {cells: r2c1 r2c2, sum: 3, repeats: yes}\n"
    assert read_puzzle(start + merged) == read_puzzle(start + spelt)


def test_json_as_editors_and_spreadsheets_write_it():
    text = '// Mine: a draft\n{\n  // small\n  "size": 4.0, "rules": [], "source": "https://a.example"}'
    assert read_puzzle(text) == read_puzzle("size: 4\nrules: []\nsource: https://a.example")
