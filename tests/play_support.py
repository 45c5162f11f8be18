"""Playing a puzzle through the server's routes, and through its page."""

import json
import time

import yaml

from skerry.formats import write_puzzle
from skerry.model.digits import VOID


def shelve(server, puzzle):
    """The id of a `Puzzle`, or of a file's keys."""
    text = yaml.safe_dump({"format": 1} | puzzle) if isinstance(puzzle, dict) else write_puzzle(puzzle)
    status, opened = server.post("/_/open", {"content": text})
    assert status == 200, opened
    return opened["id"]


def position(facts=()):
    layers = {"entries": {}, "excluded": {}}
    for cell, layer, value, holds in facts:
        if holds:
            layers["entries"].setdefault(layer, {})[str(cell)] = value
        else:
            layers["excluded"].setdefault(layer, {}).setdefault(str(cell), []).append(value)
    return layers


def digits_of(puzzle):
    """What a player types: the solution's digits without the givens and the voids."""
    digits = puzzle.solution["digits"].items()
    return {str(cell): digit for cell, digit in digits if digit != VOID and cell not in puzzle.givens}


class Player:
    """A page of the player. It reads the board as a screen reader would."""

    def __init__(self, page, server, name):
        self.page, self.name, self.url = page, name, f"{server.address('play')}?puzzle={name}"
        self.messages = page.get_by_role("region", name="Messages")
        self.notices = page.locator(".notices")

    def open(self, address=None):
        # Time passes only when a test says so, so that two figures make one number on any machine.
        self.page.add_init_script("window.waited = 0; performance.now = () => waited")
        self.page.goto(address or self.url)
        return self.settled()

    def wait(self, seconds):
        self.page.evaluate("seconds => { waited += 1000 * seconds }", seconds)

    def settled(self):
        self.page.wait_for_selector('.player[data-settled="true"]')
        return self

    def cell(self, name):
        return self.page.locator(f"#{name}")

    def middle(self, name, across=0.5, down=0.5):
        box = self.page.evaluate("id => document.getElementById(id).getBoundingClientRect().toJSON()", name)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def double_click(self, cell):
        """The clicks are stamped with one time, however slowly they arrive."""
        (x, y), tools = self.middle(cell), self.page.context.new_cdp_session(self.page)
        click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time.time()}
        for kind in ("mousePressed", "mouseReleased") * 2:
            tools.send("Input.dispatchMouseEvent", click | {"type": kind})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def enter(self, cell, *keys):
        self.page.mouse.click(*self.middle(cell))
        self.press(*map(str, keys))

    def says(self, cell):
        return self.cell(cell).get_attribute("aria-label").removeprefix(cell).removeprefix(", ")

    def drawn(self, cell):
        return self.page.locator(f'[data-layer="writing"] [data-at="{cell}"] text').all_text_contents()

    def board(self):
        return self.page.locator(".cell").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")

    def selected(self):
        return self.page.locator('[aria-selected="true"]').evaluate_all("cells => cells.map(c => c.id)")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def saved(self):
        return json.loads(self.storage()[f"skerry.play.{self.name}"])

    def fingers(self, *moments):
        """Touches the screen at each list of points in turn, and then lets go."""
        tools, down = self.page.context.new_cdp_session(self.page), 0
        for points in (*moments, []):
            kind = "touchStart" if len(points) > down else "touchMove" if points else "touchEnd"
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            down = len(points)
