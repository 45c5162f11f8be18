"""The key `decides`, which says by which layers two solutions differ."""

import pytest
import yaml

import skerry
from skerry.engine.budget import Budget
from skerry.web.play import finishing
from skerry.web.play.sight import Sight

GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
FEW = "1 . . .\n. . 1 2\n. . 4 .\n. 3 . .\n"
ONES = {"twist": {"name": "ones", "once": "assert all(loop(c) for c in grid if digit(c) == 1)"}}
SPOTS = {
    "twist": {"name": "spots", "layers": {"Big_spot": "flag"}, "once": "assert sum(map(Big_spot, grid)) == 1"}
}


def text(*rules, **keys):
    return yaml.safe_dump({"size": 4, "givens": FEW, "rules": ["sudoku", *(rules or ["loop", ONES])]} | keys)


DIGITS_ALONE = text(decides="digits")


def test_only_the_named_layers_are_counted():
    rules = "doublers", SPOTS
    doublers = skerry.count(text("doublers")).count
    assert doublers > 1
    assert skerry.count(text(*rules)).count == 16 * doublers
    assert skerry.count(text(*rules, decides="digits, doublers")).count == doublers
    assert skerry.count(text(*rules, decides=["digits", "Big_spot"])).count == 16
    assert skerry.count(text(*rules, decides="digits")).count == 1
    assert skerry.count(text(*rules, decides="digits", givens={})).count < 289


def test_a_solution_shows_one_way_to_fill_the_rest():
    assert skerry.solve(text()).verdict == "multiple"
    [solution] = skerry.solve(DIGITS_ALONE).solutions
    assert solution.to_json()["loop"]
    assert skerry.check(text(), solution.to_json()).status == "solved"


def test_any_way_is_right_and_none_is_owed():
    for solution in skerry.solve(text()).solutions:
        assert skerry.check(DIGITS_ALONE, solution.to_json()).status == "solved"
        assert not skerry.solve(text(decides="digits", solution=solution.to_json())).warnings
    assert skerry.check(DIGITS_ALONE, {"digits": GRID}).status == "solved"
    assert skerry.check(text(), {"digits": GRID}).status == "on-track"
    wrong = {"digits": GRID, "loop": "r1c1 r1c2 r2c2 r2c1 r1c1"}
    assert skerry.check(DIGITS_ALONE, wrong).status == "broken"


def test_the_player_owes_the_digits_alone():
    digits = {f"r{i // 4 + 1}c{i % 4 + 1}": int(digit) for i, digit in enumerate(GRID.split())}
    position = {"entries": {"digits": digits}}
    found = [finishing.finish(Sight(each, {}), position, Budget()) for each in (text(), DIGITS_ALONE)]
    assert [each["status"] for each in found] == ["unfinished", "solved"]


def test_a_path_claims_only_what_all_ways_share():
    puzzle = skerry.load(text(SPOTS, "loop", ONES, decides="digits"))
    result, possible = skerry.path(puzzle), skerry.candidates(puzzle)
    assert result.complete
    for fact in (fact for step in result.steps for fact in step.facts):
        assert all((value == fact.value) == fact.holds for value in possible[fact.layer][fact.cell])
    assert skerry.hint(puzzle, {"digits": GRID}).status == "solved"


def test_fog_is_fair_once_the_digits_are_known():
    assert skerry.audit(text(decides="digits", fog={"lit": "r1c1 r2c3 r2c4 r3c3 r4c2"})).fog.verdict == "fair"


def test_it_is_saved():
    puzzle = skerry.load(text("loop", "doublers", decides="doublers digits"))
    saved = skerry.convert(puzzle, "yaml").output
    assert "decides: digits, doublers\n" in saved
    assert skerry.load(saved) == puzzle


def test_a_draft_is_finished_for_its_digits():
    result = skerry.generate(text(decides="digits", givens={}), add="givens", seed=1)
    assert result.verdict == skerry.solve(result.text).verdict == "unique"


@pytest.mark.parametrize(
    ("decides", "cause"), [("loop", "digits always decide"), ("digits, lop", "did you mean 'loop'")]
)
def test_refusals(decides, cause):
    with pytest.raises(skerry.InputError, match=cause):
        skerry.load(text(decides=decides))
