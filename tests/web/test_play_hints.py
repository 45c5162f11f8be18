"""All that a hint leaves behind can be seen, and so can the cells that it names."""

import pytest
from play_support import Player, shelve
from playwright.sync_api import expect
from support import ROOT

import skerry

CIPHER = {"size": 4, "rules": ["sudoku", {"cipher": {"letters": "AB", "values": "1-7"}}]}

UNSEEN = (ROOT / "tests/page/unseen.js").read_text(encoding="utf-8").partition("export default")[2]


@pytest.mark.server_only
def test_whatever_a_hint_records_shows_on_the_board(page, server):
    Player(page, server, shelve(server, CIPHER)).open()
    sources = [
        *(each.name for each in skerry.examples()),
        *sorted((ROOT / "examples" / "puzzles").glob("*.yaml")),
    ]
    unseen, kinds = {}, set()
    for puzzle in map(skerry.load, sources):
        _, start = server.post("/_/play/start", {"puzzle": shelve(server, puzzle)})
        kinds |= {tool["kind"] for tool in start["tools"]}
        if found := page.evaluate(UNSEEN, start):
            unseen[puzzle.title] = found
    assert unseen == {}
    assert kinds == {"paint", "digit", "block", "figures", "toggle", "line", "border", "values"}


@pytest.mark.server_only
def test_rulers_and_the_key_show_where_a_hint_points(page, server):
    player, labels = Player(page, server, shelve(server, CIPHER)).open(), page.locator(".rulers span")
    step = {"status": "step", "cells": ["r1c2"], "because": [], "text": "It is so.", "entries": {}}
    step["excluded"] = {"cipher": {"B": [1, 2, 3]}, "digits": {"r1c2": [4]}}
    page.route("**/_/play/hint", lambda route: route.fulfill(json=step))
    expect(labels).to_have_count(0)
    player.press("h")
    expect(labels).to_have_text(list("12341234"))
    expect(page.locator(".rulers .named")).to_have_text(["1", "2"])
    column, frame = labels.nth(5).bounding_box(), page.locator(".fact-frame").bounding_box()
    assert column["x"] + column["width"] / 2 == pytest.approx(player.middle("r1c2")[0], abs=1)
    assert frame["y"] + frame["height"] > player.middle("r6c3")[1]
    player.press("h", "h", "h", "Escape")
    expect(labels).to_have_count(0)
    assert (player.drawn("r6c3"), player.says("r6c3")) == (["≠1-3"], "key B, not 1-3")
    player.enter("r1c2", 4)
    assert player.drawn("r1c2") == ["4", "≠4"]
    expect(player.messages).to_contain_text("Earlier hints on r1c2Not 4.")
    player.press("3")
    assert player.drawn("r1c2") == ["3"]
