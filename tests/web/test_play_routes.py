"""What the player's routes answer."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
from play_support import digits_of, position, shelve
from support import SMALL_BOXES, puzzle_file

import skerry
from skerry.formats import write_puzzle
from skerry.geometry import Cell
from skerry.model import Fact
from skerry.model.digits import VOID
from skerry.model.picture import picture
from skerry.web.play.routes import _view
from skerry.web.play.sight import find_key
from skerry.web.shapes import page_json

SWEEPER, FOG = (skerry.load(puzzle_file(name)) for name in ("sweeper-6-a", "deconstructed-5-a"))
GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
DIGITS = {f"r{n // 4 + 1}c{n % 4 + 1}": int(digit) for n, digit in enumerate(GRID.split())}


def asker(server, puzzle):
    name = shelve(server, puzzle)

    def ask(route, body=(), **entries):
        request = {"puzzle": name, "position": {"entries": entries}} | dict(body)
        status, reply = server.post(f"/_/play/{route}", request)
        assert status == 200, reply
        return reply

    return ask


def named(layer, keep=lambda value: True):
    return {str(cell): value for cell, value in layer.items() if keep(value)}


def test_the_board_is_the_picture_of_skerry_draw(server):
    assert asker(server, SWEEPER)("start")["scene"]["page"] == page_json(picture(SWEEPER, caption=False))


def test_a_glyph_is_what_skerry_draw_adds_for_that_entry(server):
    start = asker(server, SWEEPER)("start")
    ground, digit = start["backdrops"]["grounds"]["1"][0], start["tools"][0]["glyphs"]["r1c1"]["5"]
    answer = SWEEPER.blank().with_facts([Fact(Cell(1, 1), "digits", 5), Fact(Cell(1, 1), "shading", 1)])
    blank, drawn = (page_json(picture(SWEEPER, each))["shapes"] for each in (None, answer))
    assert [s for s in drawn if s not in blank] == ground + digit


def test_only_a_correct_digit_clears_fog(server):
    ask = asker(server, FOG)
    assert len(ask("view", digits={"r3c3": 1})["scene"]["hidden"]) == 25
    hidden = ask("view", digits={"r3c3": 3})["scene"]["hidden"]
    assert len(hidden) == 16
    assert "scene" not in ask("view", {"hidden": hidden}, digits={"r3c3": 3, "r1c1": VOID})


def test_a_missing_solution_is_found_once_and_outside_the_quick_lane():
    text, searches = write_puzzle(replace(FOG, solution=None, title="once")), []

    async def work(function, *arguments, lane="quick"):
        await asyncio.sleep(0)
        answer = function(*arguments)
        if function is find_key and answer["key"]:
            searches.append(lane)
        return answer

    body = {"puzzle": "", "position": {"entries": {"digits": {"r3c3": 3}}}}
    call = SimpleNamespace(
        work=work, shelf={"": text}, field=lambda name, _: body[name], optional=lambda *_: None
    )

    async def keystrokes():
        return [*await asyncio.gather(_view(call), _view(call)), await _view(call)]

    # Playwright may be running an event loop on this thread.
    with ThreadPoolExecutor() as thread:
        replies = thread.submit(asyncio.run, keystrokes()).result()
    assert [len(reply["scene"]["hidden"]) for reply in replies] == [16] * 3
    assert searches == ["long"]


def test_a_given_that_comes_to_light_covers_a_wrong_entry(server):
    rules = ["sudoku", "shading", {"shaded": "r1c1"}]
    solution = {"digits": GRID, "shading": "# # # #\n" * 4}
    ask = asker(server, {"size": 4, "rules": rules, "givens": {"r1c1": 1}, "fog": {}, "solution": solution})
    entries = {"digits": {"r1c1": 3, "r1c2": 2}, "shading": {"r1c1": 0}}
    view = ask("view", **entries)
    assert (view["scene"]["fixed"], view["conflicts"]) == (
        {"digits": {"r1c1": 1}, "shading": {"r1c1": 1}},
        [],
    )
    assert ask("check", **entries) == {"status": "sound"}


def test_broken_says_no_more_than_that(server):
    ask = asker(server, SWEEPER)
    assert ask("view", digits={"r1c1": 1})["conflicts"] == []
    assert ask("check", digits={"r1c1": 1}) == ask("hint", digits={"r1c1": 1}) == {"status": "broken"}
    assert ask("check", digits={"r1c1": 5}) == {"status": "sound"}


def test_going_back_uses_what_has_come_to_light_since(server):
    rules = ["sudoku", {"odd": "r1c1"}]
    ask = asker(server, {"size": 4, "rules": rules, "fog": {}, "solution": {"digits": GRID}})
    assert ask("check", digits={"r1c1": 4}) == {"status": "sound"}
    earlier = [{"entries": {"digits": {"r1c1": 4}}}, position()]
    assert ask("rewind", {"earlier": earlier}, digits={"r1c1": 4, "r1c2": 2})["index"] == 1


def test_the_finish_of_a_shaded_puzzle(server):
    ask, digits, shades = asker(server, SWEEPER), digits_of(SWEEPER), SWEEPER.solution["shading"]
    assert ask("finish", digits=digits)["message"] == "Every digit is in, but 36 cells have no shade yet."
    for shading in (named(shades), named(shades, bool), named(shades, lambda shade: not shade)):
        assert ask("finish", digits=digits, shading=shading) == {"status": "solved", "code": "146235"}
    assert ask("finish", digits=digits, shading=named(shades) | {"r1c1": 1})["status"] == "wrong"
    swapped = {cell: {1: 2, 2: 1}.get(digit, digit) for cell, digit in digits.items()}
    assert ask("finish", digits=swapped)["status"] == "wrong"


def test_the_finish_takes_empty_cells_for_voids(server):
    ask, digits = asker(server, FOG), digits_of(FOG)
    assert ask("view", digits=digits)["full"]
    assert ask("finish", digits=digits) == {"status": "solved", "code": "-1432"}
    assert ask("finish", digits=digits | {"r3c1": VOID}, numbers={"r3c1": 6})["status"] == "wrong"
    assert ask("finish", digits=digits | {"r5c1": 1})["status"] == "wrong"
    del digits["r1c2"]
    assert not ask("view", digits=digits)["full"]
    assert ask("finish", digits=digits)["status"] == "unfinished"


def test_a_clue_that_stays_under_fog_counts_at_the_finish(server):
    fog = {"triggers": [{"when": "r4c4", "clear": "r4c3"}]}
    ask = asker(server, {"size": 4, "rules": ["sudoku", {"odd": "r1c1"}], "fog": fog})
    assert ask("finish", digits=DIGITS)["status"] == "solved"
    assert ask("finish", digits={cell: 5 - digit for cell, digit in DIGITS.items()})["status"] == "wrong"


def test_marks_without_a_rule_leave_the_finish_to_the_stored_solution(server):
    rules = ["sudoku", {"drawing": {"marks": [{"line": "r1c1 r2c2"}]}}]
    ask = asker(server, {"size": 4, "rules": rules, "solution": {"digits": GRID}})
    assert ask("finish", digits=DIGITS)["status"] == "solved"
    assert ask("finish", digits={cell: 5 - digit for cell, digit in DIGITS.items()})["status"] == "wrong"
    assert asker(server, {"size": 4, "rules": rules})("finish", digits=DIGITS)["status"] == "unknown"


def test_marks_without_a_rule_leave_checks_and_hints_in_doubt(server):
    rules = ["sudoku", {"drawing": {"marks": [{"line": "r1c1 r1c2"}]}}]
    puzzle = {"size": 4, "rules": rules, "solution": {"digits": GRID}}
    ask, fogged = asker(server, puzzle), asker(server, puzzle | {"fog": {"lit": "r1c1 r1c2"}})
    tried = ({"r4c4": 1}, {"r4c4": 2}, {"r4c3": 3, "r4c4": 3})
    assert [ask("check", digits=digits)["status"] for digits in tried] == ["sound", "broken", "broken"]
    assert [fogged("check", digits=digits)["status"] for digits in tried] == ["unknown", "unknown", "broken"]
    assert "the rules that could be read" in ask("hint")["message"]


def test_a_rule_that_cannot_be_checked_still_lets_the_fog_clear(server):
    rules = ["sudoku", {"twist": {"name": "secret", "text": "Only the setter knows."}}]
    name = shelve(server, {"size": 4, "rules": rules, "fog": {}, "solution": {"digits": GRID}})
    body = {"puzzle": name, "position": {"entries": {"digits": DIGITS}}}
    view = server.post("/_/play/view", body)[1]
    assert view["scene"]["hidden"] == []
    assert "cannot check the twist" in view["problem"]
    assert server.post("/_/play/finish", body)[0] == 400


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"digits": {"r9c1": 1}}, "no cell of the 5x5 grid"),
        ({"digits": {"r1c1": 5}}, "not a value"),
        ({"digits": {"r1c1": True}}, "not a value"),
        ({"shading": {"r1c1": 1}}, "has no 'shading'"),
        ([], "as a mapping"),
    ],
)
def test_a_bad_position_is_refused(server, entries, cause):
    name = shelve(server, {"size": 5, "rules": [SMALL_BOXES]})
    status, reply = server.post("/_/play/view", {"puzzle": name, "position": {"entries": entries}})
    assert status == 400
    assert cause in reply["error"]
