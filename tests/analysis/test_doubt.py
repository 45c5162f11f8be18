"""No question claims more of a link than its reading supports. The readings here are made by hand."""

from dataclasses import replace

import pytest
from reading_support import GRID, OTHER, RINGS, THERMO, UNREAD, linked

import skerry
from skerry.analysis.doubt import MISREAD

MISSING = "a rule is probably missing"
CLASH = {"odd": "r1c2"}
QUESTIONS = {
    "solve": skerry.solve,
    "verify": skerry.verify,
    "hint": skerry.hint,
    "path": skerry.path,
    "audit": skerry.audit,
}


def said(result):
    return " ".join(result.warnings)


def every_result(puzzle, folder):
    yield from (ask(puzzle) for ask in (*QUESTIONS.values(), skerry.count, skerry.candidates))
    yield skerry.check(puzzle, {"digits": GRID})
    yield skerry.check(puzzle, {}, as_player=True)
    yield skerry.generate(puzzle, seed=1, add="givens")
    yield from (skerry.draw(puzzle, folder / "a.svg", solution=each) for each in (False, True))
    yield from (skerry.convert(puzzle, to) for to in ("yaml", "text", "iss", "sudokupad", "fpuzzles"))


@pytest.mark.parametrize("givens", [8, 12])
def test_every_result_has_the_reading_and_quotes_what_is_unread(tmp_path, givens):
    for result in every_result(linked(givens, unread=[UNREAD]), tmp_path):
        assert result.to_json()["reading"] == {"complete": False, "unread": [UNREAD], "unexplained": []}
        assert UNREAD in said(result)


def test_a_file_has_no_reading(tmp_path):
    for result in every_result(replace(linked(12), reading=None), tmp_path):
        assert "reading" not in result.to_json()


def test_one_solution_is_unique_whatever_is_left_and_the_quotation_is_bounded():
    result = skerry.solve(linked(12, unread=[f"{n} \x1b{'word ' * 200}" for n in range(500)]))
    assert result.verdict == "unique" and len(said(result)) < 2_500 and said(result).isprintable()


@pytest.mark.parametrize("ask", QUESTIONS.values(), ids=QUESTIONS)
@pytest.mark.parametrize(
    ("verdict", "rules", "solution"), [("multiple", {}, GRID), ("multiple", {}, None), ("none", CLASH, None)]
)
@pytest.mark.parametrize(("left", "name"), [({"unread": [UNREAD]}, UNREAD), ({"marks": [RINGS]}, RINGS.name)])
def test_none_and_several_are_unknown_while_anything_is_left(ask, verdict, rules, solution, left, name):
    read = {"Some rule.": rules} if rules else {}
    result = ask(linked(8, read, solution=solution, **left))
    assert result.verdict == "unknown" and MISSING in result.warnings[0] and name in result.warnings[0]
    assert not result.to_json().get("clash") and "stopped" not in str(result.to_json())
    assert ask(linked(8, read, solution=solution, settled=True, **left)).verdict == verdict
    assert ask(linked(8, read, solution=solution)).verdict == verdict


def test_the_other_questions_do_not_call_it_unsolvable():
    puzzle = linked(8, {"Some rule.": CLASH}, solution=None, unread=[UNREAD])
    counted, left = skerry.count(puzzle), skerry.candidates(puzzle)
    assert (
        (counted.count, counted.complete) == (0, True) and MISSING in said(counted) and MISSING in said(left)
    )
    assert skerry.check(puzzle, {}).status == "unknown"
    assert skerry.generate(puzzle, seed=1).verdict == "unknown"


def test_a_full_grid_that_is_not_the_links_is_not_called_solved():
    for ask in (skerry.check, skerry.hint):
        puzzle = linked(8, unread=[UNREAD])
        assert [ask(puzzle, {"digits": each}).status for each in (GRID, OTHER)] == ["solved", "unknown"]
        assert ask(linked(8), {"digits": OTHER}).status == "solved"


@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize("givens", [0, 8, 16])
def test_a_rule_that_the_links_solution_breaks_is_probably_misread(tmp_path, givens, settled):
    puzzle = linked(givens, {"Bulbs are low.": THERMO, "Fine.": {"odd": "r1c1"}}, settled=settled)
    for result in every_result(puzzle, tmp_path):
        data = result.to_json()
        assert data.get("verdict") in ("unknown", None) and data.get("status") in ("unknown", None)
        assert not any(map(data.get, ("solutions", "clash", "step", "steps", "puzzle", "violations", "code")))
        if not isinstance(result, skerry.DrawResult) or result.verdict:
            assert 'misread: "Bulbs are low."' in said(result) and "Fine." not in said(result)
        assert "stopped" not in str(data)
    assert skerry.draw(puzzle, tmp_path / "b.svg", solution=True).file is None


def test_it_is_never_unique_with_another_grid():
    puzzle = linked(
        8, {"Bulbs are low.": THERMO, "Fine.": {"odd": "r4c4"}, "Also.": {"greater": "r3c4 r4c4"}}
    )
    assert skerry.solve(replace(puzzle, solution=None)).verdict == "unique"
    assert skerry.solve(puzzle).verdict == "unknown"


def test_a_partial_solution_that_cannot_be_extended_names_the_sentence():
    # Under the givens r3c1 and r4c1 are 2 and 4, so the stored entry leaves 4 for r4c1 only by deduction.
    read = {"Bulbs are low.": THERMO, "Fine.": {"odd": "r1c1"}}
    result = skerry.solve(linked(8, read, solution={"r3c1": 2}))
    assert result.doubt == MISREAD and result.warnings[0].endswith('misread: "Bulbs are low."')
    assert skerry.solve(linked(8, read, solution={"r3c1": 4})).verdict == "multiple"


def test_a_link_that_is_all_data_keeps_its_verdict():
    puzzle = linked(16, {"": THERMO})
    data = replace(puzzle, reading=replace(puzzle.reading, sentences=(), stated=puzzle.rules))
    assert skerry.solve(data).verdict == "none"
    guessed = replace(data, reading=replace(data.reading, stated=puzzle.rules[:1]))
    assert skerry.solve(guessed).doubt == MISREAD and "'thermo'" in skerry.solve(guessed).warnings[0]


def test_a_solution_that_breaks_a_given_may_itself_be_wrong():
    result = skerry.solve(linked(12, solution=OTHER))
    assert result.verdict == "unknown" and "may be wrong" in result.warnings[0]


def test_a_named_ruleset_keeps_its_results():
    result = skerry.verify(linked(12, solution=OTHER, unread=[UNREAD], overridden=True))
    assert (result.verdict, result.matches, result.warnings) == ("unique", False, ())
    assert skerry.verify(linked(8, unread=[UNREAD], overridden=True)).verdict == "multiple"


def test_stuck_under_fog_may_only_show_a_missing_rule_and_a_player_learns_of_no_marks():
    puzzle = linked(12, marks=[RINGS], fog={"lit": "r4c4"})
    assert skerry.audit(puzzle).outcome == "unknown" and not skerry.path(puzzle).stuck
    assert skerry.audit(linked(12, fog={"lit": "r4c4"})).outcome == "stuck"
    assert skerry.hint(puzzle).status == "unknown"
    for result in (skerry.hint(puzzle), skerry.check(puzzle, {}, as_player=True)):
        assert not result.reading.complete and "circle" not in str(result.to_json())


def test_a_file_that_lists_what_is_unread_is_judged_like_its_link():
    draft = {"size": 4, "rules": ["sudoku"], "unread": [UNREAD]}
    assert skerry.solve(draft).verdict == "unknown"
    assert skerry.solve(draft | {"unread": []}).verdict == "multiple"
    assert skerry.load(skerry.generate(draft, seed=1).text).reading.unread == (UNREAD,)
    with pytest.raises(skerry.InputError, match="unread: expected a sentence"):
        skerry.load(draft | {"unread": [{"a": "b"}]})
