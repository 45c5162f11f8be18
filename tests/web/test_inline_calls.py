"""A request as the site answers it, here without a browser."""

import json
from dataclasses import replace
from itertools import count

import pytest

import skerry
from skerry.formats import write_puzzle
from skerry.web import inline
from skerry.web.desk import views


class Page:
    def __init__(self, patience=float("inf")):
        self.limits, self.reports = [], []
        self.limit, self.report = self.limits.append, self.reports.append
        asked = count()
        self.is_waiting = lambda: next(asked) < patience


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.setenv("SKERRY_INLINE", "1")
    monkeypatch.setattr(inline, "_POLL_SECONDS", -1)

    def asking(path, page=None, **body):
        status, text = inline.answer(path, json.dumps(body), str(tmp_path), page or Page())
        return status, json.loads(text)

    return asking


def test_a_search_states_its_limit_and_reports(ask):
    status, said = ask("/_/desk/verdict", page := Page(), text="size: 4\nrules: [sudoku]", seconds=60)
    assert (status, said["verdict"], page.limits) == (200, "multiple", [150])
    assert page.reports[:2] == ["looking for a solution", "found a solution; looking for another"]


def test_a_search_ends_once_the_page_stops_waiting(ask):
    text = skerry.convert("deconstructed-11-hard", "yaml").output
    assert ask("/_/desk/path", page := Page(patience=5), text=text, seconds=600)[0] == 499
    assert not any("entries found" in report for report in page.reports)


def test_a_cancelled_search_for_the_fogs_key_is_not_remembered(ask):
    text = write_puzzle(replace(skerry.load("deconstructed-5-easy"), solution=None, title="Cancelled"))
    asked = {"puzzle": ask("/_/open", content=text)[1]["id"], "position": {}}
    assert ask("/_/play/view", page := Page(patience=2), **asked)[0] == 499
    assert page.limits == [30, 900]
    status, said = ask("/_/play/view", **asked)
    assert (status, "problem" in said) == (200, False)


def test_a_request_has_the_servers_limit(ask):
    assert ask("/_/open", content="#" * 3_000_000)[0] == 413


def test_without_memory_nothing_is_decided(ask, monkeypatch):
    monkeypatch.setattr(views, "view", lambda _: bytes(2**62))
    assert ask("/_/desk/view", text="") == (
        503,
        {"error": "Nothing was decided: the search ran out of memory."},
    )
