"""The manual's examples run as written, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, puzzle_file
from web_support import Server

import skerry

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = (line for block in blocks(page, "(?:sh)?") for line in block.splitlines())
    return [re.sub(r" +# .*", "", line) for line in lines if line.startswith("skerry ")]


def test_the_puzzle_file_page():
    harbour, ruled, answer = blocks("puzzle-file.md", "yaml")[:3]
    assert skerry.solve(harbour).code == "146235"
    assert list(skerry.load(ruled).givens.values()) == [1, 3, 4, 2]
    assert skerry.check("deconstructed-5-easy", answer).status == "on-track"


def test_the_architecture_page_follows_a_real_puzzle_through_real_files():
    [twice] = blocks("architecture.md", "yaml")
    assert (skerry.solve(twice).verdict, len(skerry.load(twice).board.all_unknowns)) == ("unique", 32)


def test_the_modules_that_the_manual_names_exist():
    folders = ("src", "tests", "benchmarks", "sitebuild", "docs", ".ci")
    modules = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    named = {name for page in PAGES for name in re.findall(r"`([\w/.]+\.py)`", text(page))}
    assert named and [name for name in named if not any(m.endswith(f"/{name}") for m in modules)] == []


def test_the_drawing_on_the_sudokupad_page():
    [rule] = blocks("sudokupad.md", "yaml")
    puzzle = skerry.load(f"size: 4\nrules:\n  - sudoku\n{rule}")
    assert (len(puzzle.rules[1].marks), puzzle.warnings) == (4, ())


@pytest.mark.parametrize(("page", "count"), [("README.md", 1), ("python.md", 2)])
def test_python_examples(page, count, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = blocks(page, "python")
    assert len(examples) == count
    for code in examples:
        exec(code, {})


@pytest.fixture
def readers_files(tmp_path):
    """What the examples suppose a reader to have."""
    sweeper, link = skerry.load("sweeper-6-easy"), skerry.convert("deconstructed-5-easy", "sudokupad").output
    (tmp_path / "puzzles").mkdir()
    for name in ("puzzles/one.yaml", "puzzle.yaml"):
        shutil.copy(puzzle_file("deconstructed-5-a"), tmp_path / name)
    (tmp_path / "link.txt").write_text(link)
    plain = skerry.convert({"size": 4, "rules": ["sudoku"], "givens": "12.4\n3.12\n.143\n432."}, "fpuzzles")
    (tmp_path / "links.jsonl").write_text(f'{{"input": "{plain.output}"}}\n')
    (tmp_path / "draft.yaml").write_text(re.sub(r".*top 2.*\n", "", skerry.convert(sweeper, "yaml").output))
    (tmp_path / "template.yaml").write_text(blocks("generating.md", "yaml")[0])
    return tmp_path


@pytest.mark.corpus
@pytest.mark.skipif(sys.platform == "win32", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_shell_examples(page, readers_files):
    """Only a count, a cluster's address and a shortened link are replaced."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for line in commands(page):
        line = re.sub(r" --scheduler \S+", "", re.sub(r"--count \d+", "--count 1", line))
        line = re.sub(r"'LINK'", "link.txt", re.sub(r"'https\S+\.\.\.'", "sweeper-6-easy", line))
        if line.startswith("skerry serve"):
            named = (readers_files / word if "." in word else word for word in line.split()[2:])
            with Server(readers_files, *named) as server:
                assert server.ask("GET", "/gallery").status == 200
            continue
        shell = ["bash", "-o", "pipefail", "-c", line]
        said = subprocess.run(shell, cwd=readers_files, env=os.environ | {"PATH": path}, capture_output=True)
        assert (line, said.returncode) == (line, 0), said.stderr


@pytest.mark.parametrize("page", PAGES)
def test_links_within_the_manual(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", text(page), flags=re.DOTALL | re.MULTILINE)
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', prose):
        name, _, anchor = link.partition("#")
        target = PAGES[page].parent / name if name else PAGES[page]
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
