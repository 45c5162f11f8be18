"""Editing a draft through the desk's handlers."""

from skerry.web.desk import views
from skerry.web.desk.edits import Edit


def edit(text, tool, /, *spots, more=(), keys=(), **figures):
    strokes = [[list(spot) for spot in stroke] for stroke in (spots, *more)]
    raw = {"tool": tool, "spots": strokes[0], "more": strokes[1:], "keys": list(keys), "figures": figures}
    return views.edit(text, Edit.read(raw))["text"]


def keys_of(text, words, among="clues"):
    """Those of the clues, or the marks, that have these words in their name."""
    found = [each["key"] for each in views.view(text)[among] if words in each["words"]]
    assert found, f"nothing is called {words}"
    return found


def remove(text, words):
    return edit(text, "remove", keys=keys_of(text, words))
