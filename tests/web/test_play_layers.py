"""The tools that layers state for themselves, in a real browser."""

import re
from itertools import pairwise

import pytest
import yaml
from play_support import Player, shelve
from playwright.sync_api import expect
from support import ROOT

import skerry

GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
BUT_ONE = {"size": 4, "givens": "." + GRID[1:]}

TOUR = {"name": "tour", "text": "The loop visits every cell.", "once": "assert all(loop(c) for c in grid)"}
WALLS = [{"wall": "r2c1 r3c1"}, {"wall": "r2c4 r3c4"}]
LOOP = BUT_ONE | {"rules": ["sudoku", "loop", {"twist": TOUR}, *WALLS]}
RING = ["r1c1", "r1c2", "r1c3", "r1c4", "r2c4", "r2c3", "r3c3", "r3c4", "r4c4"]
RING += ["r4c3", "r4c2", "r4c1", "r3c1", "r3c2", "r2c2", "r2c1", "r1c1"]

SUMS = {"r1c1 r1c2": 4, "r2c3 r2c4": 5, "r3c3 r3c4": 11}
CAGES = [{"cage": {"cells": cells, "sum": total}} for cells, total in SUMS.items()]
DOUBLERS = BUT_ONE | {"rules": ["sudoku", "doublers", *CAGES]}
DOUBLED = ["r1c1", "r2c4", "r3c3", "r4c2"]


@pytest.fixture
def play(page, server):
    return lambda puzzle: Player(page, server, shelve(server, puzzle)).open()


def drag(player, *cells):
    mouse = player.page.mouse
    mouse.move(*player.middle(cells[0]))
    mouse.down()
    for cell in cells[1:]:
        mouse.move(*player.middle(cell))
    mouse.up()


def edges(player, value=1):
    entries = (key.rpartition("/") for key, held in player.saved()["position"].items() if held == value)
    return {place for kind, _, place in entries if kind == "entry/loop"}


def steps(*cells):
    return {"-".join(sorted(pair)) for pair in pairwise(cells)}


@pytest.mark.parametrize("puzzle", [LOOP, DOUBLERS])
def test_the_puzzles_have_one_solution(puzzle):
    assert skerry.solve(yaml.safe_dump({"format": 1} | puzzle)).verdict == "unique"


def test_a_loop_to_the_end_with_the_mouse(play, page):
    player = play(LOOP)
    player.enter("r1c1", 1)
    expect(player.messages).to_contain_text("Every digit is in, but the loop is not finished.")
    player.button("Loop").click()
    drag(player, "r1c1", "r1c4", "r4c4")
    assert edges(player) == steps(*RING[:5]) | {"r3c4-r4c4"}, "the wall is not crossed"
    assert player.says("r1c4") == "given 4, loop bottom left"
    expect(page.locator('[data-layer="lines"] polyline')).to_have_count(5)
    drag(player, "r1c3", "r1c1")
    assert edges(player) == steps(*RING[2:5]) | {"r3c4-r4c4"}
    player.press("Control+z")
    drag(player, "r1c2", "r2c2")
    expect(player.messages).to_contain_text("The loop branches at r1c2.")
    player.press("k")
    expect(player.messages).to_contain_text("Yes, it is broken.")

    page.mouse.click(*player.middle("r1c2", 0.5, 0.95))
    assert edges(player, 0) == {"r1c2-r2c2"}
    page.reload()
    assert player.settled().says("r1c2") == "given 2, loop right left, not loop bottom"
    expect(player.notices).to_be_empty()
    player.press("r")
    drag(player, *RING[4:])
    expect(page.get_by_role("dialog")).to_contain_text("Solved!")
    assert edges(player) == steps(*RING)


def test_a_line_by_keyboard(play):
    player = play(LOOP)
    player.enter("r1c1", "r", "Shift+ArrowUp", "Shift+ArrowRight", "Control+ArrowDown", "Shift+KeyD")
    assert (edges(player), edges(player, 0)) == (steps(*RING[:3]), {"r1c2-r2c2"})
    player.press("Shift+ArrowLeft")
    assert (edges(player), player.selected()) == ({"r1c1-r1c2"}, ["r1c2"])
    player.press("Delete")
    assert player.saved()["position"] == {}


def test_a_line_by_touch(phone, server):
    player = Player(phone, server, shelve(server, LOOP)).open()
    player.button("Loop").tap()
    tools = phone.context.new_cdp_session(phone)
    for kind, cells in (("Start", ["r1c1"]), ("Move", ["r1c2"]), ("Move", ["r1c3"]), ("End", [])):
        points = [dict(zip("xy", player.middle(cell), strict=True)) for cell in cells]
        tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(player.cell("r1c3")).to_have_attribute("aria-label", "r1c3, given 3, loop left")
    player.cell("r1c3").tap()
    for name in ("Cross out the bottom side", "Draw through the right side"):
        player.button(name).tap()
    assert (edges(player), edges(player, 0)) == (steps(*RING[:4]), {"r1c3-r2c3"})


@pytest.mark.parametrize(("puzzle", "layer", "count"), [(LOOP, "loop", 16), (DOUBLERS, "doublers", 4)])
def test_hints_lead_to_the_end(play, page, puzzle, layer, count):
    player, seen = play(puzzle), [{}]
    while len(seen) == 1 or not player.settled().saved()["solved"]:
        player.press("h")
        page.wait_for_selector(".fact-frame", state="attached")
        player.press("h", "h", "h")
        assert player.saved()["position"] not in seen
        seen.append(player.saved()["position"])
    assert sum(value for key, value in seen[-1].items() if key.startswith(f"entry/{layer}/")) == count


def test_a_wall_that_comes_to_light_covers_the_line(play):
    solution = {"digits": GRID, "loop": " ".join(RING)}
    player = play({"size": 4, "rules": LOOP["rules"], "fog": {}, "solution": solution})
    player.press("r")
    drag(player, "r1c1", "r3c1")
    assert player.settled().says("r2c1") == "fog, loop top bottom"
    player.press("z")
    player.enter("r2c1", 3)
    assert player.settled().says("r2c1") == "3, loop top, not loop bottom"


def test_doublers_to_the_end(play, page):
    player = play(DOUBLERS)
    player.enter("r1c1", 1)
    expect(player.messages).to_contain_text("Every digit is in, but not every doubler is marked.")
    player.enter("r1c2", "g")
    assert (player.drawn("r1c2"), player.says("r1c2")[:16]) == (["×2"], "given 2, doubled")
    expect(player.messages).to_contain_text("something in it is wrong")
    player.press("Shift+G")
    assert (player.drawn("r1c2"), player.settled().says("r1c2")) == (["no D"], "given 2, not doubled")
    player.press("Delete")
    assert player.says("r1c2") == "given 2"
    for cell in DOUBLED:
        player.enter(cell)
        player.button("Doubled").click()
    expect(page.get_by_role("dialog")).to_contain_text("Solved!")


def test_many_layers_share_no_key(play, page):
    stars = {"twist": {"name": "stars", "layers": {"star": "flag"}, "once": "assert True"}}
    player = play({"size": 4, "rules": ["sudoku", stars, "doublers", "loop", "shading"]})
    player.enter("r2c2", 3, "o", "g", "t", 1, "r", "Shift+ArrowRight")
    assert player.settled().says("r2c2") == "3, star, doubled, shaded, loop right"
    player.press("?")
    keys = page.locator(".key-list kbd").all_text_contents()
    assert {"O", "I", "G", "Shift+G", "R", "T"} <= set(keys)
    assert len(keys) == len(set(keys))


@pytest.mark.server_only
def test_a_tool_whose_key_is_taken_gets_a_free_one(page, server):
    def with_a_clash(route):
        start = route.fetch().json()
        for button in start["tools"][1]["buttons"]:
            button["key"] = button["key"].replace("G", "H")
        route.fulfill(json=start)

    page.route("**/_/play/start", with_a_clash)
    player = Player(page, server, shelve(server, DOUBLERS)).open()
    player.enter("r1c1", "f")
    player.enter("r1c2", "Shift+F")
    assert [player.says("r1c1"), player.says("r1c2")] == ["doubled", "given 2, not doubled"]


def test_the_players_scripts_name_no_layer():
    names = re.compile(r"shad(e|ing)|void|numbers|\bbox|boxes|loop|doubler", re.IGNORECASE)
    scripts = [path for path in (ROOT / "src/skerry/web/page").glob("*/*.js") if path.parent.name != "desk"]
    assert scripts
    assert [path.name for path in scripts if names.search(path.read_text(encoding="utf-8"))] == []


def test_a_twist_brings_its_layer_once_the_fog_clears(play, page):
    twist = {"name": "tide", "layers": {"depth": "0-3"}, "clues": ["r1c2"], "each": "assert depth(cell) == 2"}
    player = play(
        BUT_ONE | {"fog": {}, "givens": {}, "solution": GRID, "rules": ["sudoku", {"twist": twist}]}
    )
    tool = page.get_by_role("button", name="Depth", exact=True)
    expect(tool).to_have_count(0)
    player.enter("r1c1", 1)
    tool.click()
    player.enter("r1c2", 2)
    expect(page.locator("main")).to_have_attribute("data-settled", "true")
    page.reload()
    expect(tool).to_have_count(1)
    assert player.saved()["position"]["entry/depth/r1c2"] == 2
