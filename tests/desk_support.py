"""Working the desk's page."""

import json
import re

from playwright.sync_api import expect

KEY = "skerry.desk.draft."


def hold(page, route):
    """The requests to a route, which wait until the test lets each go on."""
    held = []
    page.route(f"**/_/desk/{route}", lambda request: held.append(request))
    return held


class Desk:
    def __init__(self, page, server, text=None, stored=None):
        """Opens the desk with this one draft, or with these items in storage."""
        self.page, self.area = page, page.get_by_label("The puzzle file")
        if text is not None:
            stored = {f"{KEY}mine": json.dumps({"format": 1, "title": "", "changed": 1, "text": text})}
        if stored:
            page.goto(server.address("gallery"))
            page.evaluate("items => Object.assign(localStorage, items)", stored)
        page.goto(server.address("desk"))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def tab(self, name):
        self.page.locator(f"[data-form='{name}']").click()

    def write(self, text):
        self.tab("YAML")
        self.area.fill(text)

    def says(self, verdict):
        expect(self.page.locator(".verdict")).to_have_attribute("data-verdict", verdict)

    def holds(self, part):
        expect(self.area).to_have_value(re.compile(re.escape(part)))

    def ready(self):
        expect(self.page.locator("[data-tool=givens]")).to_be_visible()

    def point(self, row, column):
        self.ready()
        place = "new DOMPoint(c - 0.5, r - 0.5).matrixTransform(board.getScreenCTM())"
        script = f"(board, [r, c]) => {{ const p = {place}; return [p.x, p.y]; }}"
        return self.page.locator(".sheet .board").evaluate(script, [row, column])

    def click(self, row, column, **options):
        self.page.mouse.click(*self.point(row, column), **options)

    def drag(self, first, *others):
        self.page.mouse.move(*self.point(*first))
        self.page.mouse.down()
        for spot in others:
            self.page.mouse.move(*self.point(*spot))
        self.page.mouse.up()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def until(self, condition):
        for _ in range(1200):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("it never came to pass")
