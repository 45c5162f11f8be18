"""The manual's examples run as written."""

import re
from pathlib import Path

import skerry

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_puzzle_file_page():
    harbour, ruled, answer = blocks("puzzle-file.md", "yaml")
    assert skerry.solve(harbour).code == "146235"
    assert list(skerry.load(ruled).givens.values()) == [1, 3, 4, 2]
    assert skerry.check("deconstructed-5-easy", answer).status == "on-track"


def test_the_commands_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [code] = blocks("commands.md", "python")
    exec(code, {})
    assert Path("solution.svg").exists()
