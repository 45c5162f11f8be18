"""What a player knows of a twist under fog."""

import pytest
import yaml
from twists.helpers import twisted

import skerry
from skerry.engine.budget import Budget
from skerry.geometry import notation
from skerry.web.play import helping, showing
from skerry.web.play.sight import Sight

RISES = {"clues": ["r1c1 r1c2"], "each": "assert digit(cells[0]) < digit(cells[1])"}
ONES = {"clues": ["r1c1", "r2c3"], "once": "assert all(digit(c) == 1 for c in marked)"}
OUTSIDE = {"clues": [{"at": "top 1"}]}
OLD_FINGERPRINT = "e611d98d2f47cdbd"
EVERYTHING = " ".join(f"r{r}c{c}" for r in range(1, 5) for c in range(1, 5))


def view(clear, **twist):
    puzzle = twisted(fog={}, **twist)
    return puzzle.visible(frozenset(notation.read_cells(clear, puzzle.grid)))


@pytest.mark.parametrize(
    ("twist", "clear", "expected"),
    [
        (RISES, "r1c1", 288),
        (RISES, "r1c1 r1c2", 144),
        (RISES | {"visible": "first"}, "r1c1", 144),
        (RISES | {"visible": "first"}, "r1c2", 288),
        (RISES | OUTSIDE, "", 144),
        ({"clues": [{"n": 2}], "each": "assert digit(grid[0]) == clue.n"}, "", 72),
        ({"once": "assert digit(grid[0]) == 1"}, "", 72),
        (ONES, "r1c1 r2c3", 288),
        (ONES, EVERYTHING, 36),
        (ONES | {"open": True}, "", 288),
        (ONES | {"open": True}, "r2c3", 72),
        (ONES | {"open": True}, "r1c1 r2c3", 36),
    ],
)
def test_what_is_known(twist, clear, expected):
    assert skerry.count(view(clear, **twist)).count == expected


@pytest.mark.parametrize("twist", [RISES, ONES, ONES | {"open": True}, RISES | {"unknowns": {"n": "1-2"}}])
def test_twins_look_the_same(twist):
    first, second = (
        view("r1c1 r1c2", **twist | {"clues": clues})
        for clues in (["r1c1 r1c2", "r4c4 r4c3"], ["r3c1 r3c2", "r2c2 r1c2", "r1c1 r1c2"])
    )
    assert first == second
    assert first._repr_svg_() == second._repr_svg_()


HIDDEN = {
    "each": {"each": "assert digit(cell) % 2 == 0"},
    "once": {"once": "assert all(digit(c) % 2 == 0 for c in marked)"},
    "open": {"once": "assert all(digit(c) % 2 == 0 for c in marked)", "open": True},
    "layer": {"layers": {"secret": "0-3"}, "once": "assert all(secret(c) == (c in marked) for c in grid)"},
    "shared": {"shared": "def even(c):\n return digit(c) % 2 == 0", "each": "assert even(cell)"},
}


def fogged(*twists):
    rules = ["sudoku", {"odd": "r3c3"}, *({"twist": twist} for twist in twists), {"thermo": "r1c1 r1c2"}]
    return yaml.safe_dump({"size": 4, "fog": {"lit": "r4c1"}, "givens": ".3....3..4.....2", "rules": rules})


def all_output(text, folder):
    drawn = skerry.draw(text, folder / "a.svg")
    sight = Sight(text, {})
    return [
        (folder / "a.svg").read_text("utf-8"),
        drawn.warnings,
        skerry.hint(text).to_json(),
        skerry.check(text, {"digits": {"r4c1": 1}}, as_player=True).to_json(),
        showing.start(sight, 60),
        helping.hint(sight, {"entries": {"secret": {"r1c1": 1}}}, Budget()),
    ]


@pytest.mark.parametrize("kind", HIDDEN)
def test_a_twist_under_fog_leaves_no_trace(kind, tmp_path):
    twist = {"name": "mark", "text": "A marked digit is even.", "clues": ["r4c4"]} | HIDDEN[kind]
    assert all_output(fogged(twist), tmp_path) == all_output(fogged(), tmp_path)


def test_a_hidden_twist_stays_if_one_in_sight_reads_its_names():
    hidden = {"name": "a", "clues": ["r4c4"], "layers": {"tide": "flag"}, "each": "assert tide(cell)"}
    puzzle = skerry.load(fogged(hidden, {"name": "b", "once": "assert sum(map(tide, grid)) == 1"}))
    assert skerry.count(puzzle.visible(frozenset())).count == 16 * 288


def test_a_hidden_once_is_no_proof_that_a_solver_is_stuck():
    twist = {"name": "mine", "clues": ["r1c1"], "once": "assert digit(grid[0]) == len(clues)"}
    puzzle = {"size": 4, "fog": {}, "givens": ".2343412214343..", "rules": ["sudoku", {"twist": twist}]}
    assert skerry.audit(puzzle).fog.verdict == "unknown"


def test_progress_saved_while_hidden_twists_were_in_the_view_still_fits():
    text = fogged({"name": "mark", "clues": ["r4c4"]} | HIDDEN["each"])
    assert showing.start(Sight(text, {}), 60, OLD_FINGERPRINT)["formerly"] == OLD_FINGERPRINT
    assert "formerly" not in showing.start(Sight(fogged(), {}), 60, OLD_FINGERPRINT)
