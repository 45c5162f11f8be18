"""The file that is kept, and the desk, for a link that was not wholly understood."""

import pytest
from reading_support import GRID, ODD_ONE, RENBAN, WHISPER, link, linked

from skerry.api.holding import held
from skerry.drawing.svg import to_svg
from skerry.formats import read_puzzle
from skerry.model.picture import picture
from skerry.web.desk import exports, inquiries, starters, verdicts, views
from skerry.web.opening import Brought, opened


def test_a_link_that_was_understood_opens_without_a_word():
    shelved = opened(Brought(link(WHISPER)))
    assert shelved.warnings == () and "unread" not in shelved.text
    assert verdicts.verdict(shelved.text, 60)["verdict"] == "unique"


def test_a_link_opens_although_there_is_no_time_to_check_its_solution():
    puzzle = linked(8, {"Shade it.": "shading", "It is a nurikabe.": "nurikabe"})
    assert "nurikabe" in held(puzzle, timeout=1e-9).text


def test_rules_stay_if_the_links_solution_is_no_sudoku():
    text = held(linked(8, {"Rings are odd.": {"odd": "r3c2"}}, solution=GRID | {"r4c4": 2, "r3c2": 2})).text
    assert [rule.name for rule in read_puzzle(text).rules] == ["sudoku", "odd"]
    found = verdicts.verdict(text, 60)
    assert (found["verdict"], found["in_doubt"], found["solutions"]) == ("unknown", True, [])
    assert exports.file(text, 60, True)["text"] == text


@pytest.mark.parametrize("solution", [GRID, None])
def test_a_draft_is_in_doubt_until_nothing_is_unread(solution):
    text = starters.opened(Brought(link(ODD_ONE, givens=8, solution=solution)))["text"]
    assert "twist" not in text and views.view(text)["page"]
    assert verdicts.verdict(text, 60)["verdict"] == "unknown"
    for ask in (inquiries.spare, inquiries.solve_path):
        found = ask(text, 60)
        assert (found["findings"][0]["outcome"], found["unfinished"]) == ("unknown", False)
    settled = text[: text.index("\nunread:")] + text[text.index("\nsize:") :]
    settled = settled.replace("- drawing:\n", "- drawing:\n      cosmetic: true\n")
    assert verdicts.verdict(settled, 60)["verdict"] == "multiple"


def test_a_player_is_not_left_looking_for_a_colour_that_the_text_names():
    misread = read_puzzle(opened(Brought(link(RENBAN))).text)
    assert "1 green line" in misread.warnings[-1]
    green = link(RENBAN, solution=None)
    assert "#67f067" in to_svg(picture(read_puzzle(opened(Brought(green)).text)))
    purple = green.replace("green", "purple").replace("#67f067", "#b060e0")
    assert "renban: r3c1 r4c1" in opened(Brought(purple)).text
