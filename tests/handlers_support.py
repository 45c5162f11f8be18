"""The page's handlers, called in this process as the site calls them."""

import json
import re

from skerry.web import inline

TECHNICAL = re.compile(r"`|(?<![\w-])--[a-z]|=True|cosmetic|ignore.unsupported|\bunread\b", re.IGNORECASE)
"""What no player should read."""


class _Page:
    def limit(self, seconds):
        pass

    def report(self, doing):
        pass

    def is_waiting(self):
        return True


def call(shelf, path, **body):
    return json.loads(inline.answer(path, json.dumps(body), str(shelf), _Page())[1])


class Handlers:
    """A puzzle on a shelf, with the player's routes as its methods. Each takes the digits entered."""

    def __init__(self, shelf, name):
        self.shelf, self.name = shelf, name

    @classmethod
    def open(cls, shelf, content):
        reply = call(shelf, "/_/open", content=content)
        assert "id" in reply, reply
        return cls(shelf, reply["id"])

    @property
    def text(self):
        return (self.shelf / f"{self.name}.yaml").read_text(encoding="utf-8")

    def __getattr__(self, route):
        def ask(digits=(), entries=(), **body):
            position = {"entries": {"digits": dict(digits), **dict(entries)}}
            return call(self.shelf, f"/_/play/{route}", puzzle=self.name, position=position, **body)

        return ask
