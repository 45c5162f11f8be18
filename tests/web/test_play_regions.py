"""Borders and stars in a real browser."""

import json

import pytest
from play_support import Player, shelve
from playwright.sync_api import expect

BUT_ONE = {"size": 4, "givens": ". 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"}
SQUARES = BUT_ONE | {"rules": ["sudoku", {"tiling": "O4"}]}
CHAOS = BUT_ONE | {"rules": ["latin", "chaos-construction"]}


@pytest.fixture
def play(page, server):
    return lambda puzzle: Player(page, server, shelve(server, puzzle)).open()


def entries(player, layer):
    keys = player.saved()["position"].items()
    return {key.rpartition("/")[2]: value for key, value in keys if key.startswith(f"entry/{layer}/")}


def test_borders_to_the_end(play, page):
    player = play(SQUARES)
    player.enter("r1c1", 1)
    expect(player.messages).to_contain_text("the borders of the regions are not all drawn")
    player.button("Borders").click()
    page.mouse.move(*player.middle("r1c3", 0.02, 0.02))
    page.mouse.down()
    page.mouse.move(*player.middle("r4c3", 0.02, 0.98))
    page.mouse.up()
    assert entries(player, "regions") == {f"r{row}c2-r{row}c3": 1 for row in range(1, 5)}
    assert player.says("r2c2") == "given 4, border right"
    for value in (1, 0, None):
        page.mouse.click(*player.middle("r1c1", 0.5, 0.95))
        assert entries(player, "regions").get("r1c1-r2c1") == value
    player.cell("r2c1").click()
    player.press(*["Shift+ArrowDown", "ArrowRight"] * 3, "Shift+ArrowDown")
    expect(page.get_by_role("dialog")).to_contain_text("Solved")


def test_a_chaos_construction_has_no_numbers_to_guess_and_keeps_saved_ones(play, page):
    player = play(CHAOS)
    expect(player.button("Regions")).to_have_count(0)
    player.cell("r1c2").click()
    player.press("b", "Shift+ArrowRight")
    assert entries(player, "region-borders") == {"r1c2-r1c3": 1}

    saved = player.saved() | {"position": {"entry/regions/r2c2": 1}, "undo": [], "redo": []}
    [key] = (key for key in player.storage() if key.startswith("skerry.play."))
    page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(json.dumps(saved))})")
    player.open()
    assert player.says("r2c2") == "given 4, region 1"
    player.cell("r2c2").click()
    player.press("Delete")
    assert entries(player, "regions") == {}
    player.enter("r1c1", 1)
    expect(page.get_by_role("dialog")).to_contain_text("Solved")


def test_stars_to_the_end(play, page):
    player = play(BUT_ONE | {"rules": ["sudoku", {"stars": 1}, {"star": "r1c2"}]})
    player.enter("r1c1", 1)
    expect(player.messages).to_contain_text("not every star is marked")
    for cell in ("r2c4", "r3c1", "r4c3"):
        player.enter(cell, "g")
    expect(page.get_by_role("dialog")).to_contain_text("Solved")
