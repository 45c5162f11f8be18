"""What Windows does differently, acted out on any system."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import skerry
from skerry.cli import exits
from skerry.runtime import saving

WINDOWS = SimpleNamespace(platform="win32", stdout=None, stderr=None)


@pytest.fixture
def held_open(monkeypatch):
    """Refuses this many tries to replace a file."""
    monkeypatch.setattr(saving, "sys", WINDOWS)
    monkeypatch.setattr(saving, "_PAUSES", (0, 0, 0))
    replace, refusals = Path.replace, []

    def refusing(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return lambda tries: refusals.extend([PermissionError(errno.EACCES, "Access is denied")] * tries)


def test_a_file_that_is_open_for_a_moment_is_replaced(held_open, tmp_path):
    held_open(2)
    saving.save(tmp_path / "a.pdf", b"new")
    assert (tmp_path / "a.pdf").read_bytes() == b"new"


def test_a_file_that_stays_open_is_left_as_it_was(held_open, tmp_path):
    (file := tmp_path / "a.pdf").write_bytes(b"old")
    held_open(3)
    with pytest.raises(skerry.InputError, match="close any program that has it open"):
        saving.save(file, b"new")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"old")


def test_a_batch_whose_output_stays_open_is_tidied_by_the_next_run(held_open, tmp_path):
    puzzle, output = tmp_path / "a.yaml", tmp_path / "lines.jsonl"

    def outcomes():
        return [json.loads(line)["outcome"] for line in output.read_bytes().splitlines()]

    puzzle.write_bytes(b"size: [")
    list(skerry.batch(puzzle, output=output))
    puzzle.write_bytes(b"size: 4\nrules: [sudoku]\n")
    held_open(3)
    with pytest.raises(skerry.InputError, match="every line is kept"):
        list(skerry.batch(puzzle, output=output))
    assert outcomes() == ["error", "multiple"]
    assert [line.resumed for line in skerry.batch(puzzle, output=output)] == [True]
    assert outcomes() == ["multiple"]


@pytest.mark.parametrize("name", ["why?.html", "12:30.html", 'a"b.html'])
def test_a_name_that_windows_forbids_is_refused_before_the_search(name, monkeypatch, tmp_path):
    monkeypatch.setattr(saving, "sys", WINDOWS)
    with pytest.raises(skerry.InputError, match="Windows allows no"):
        saving.destination(tmp_path / name)


def test_a_name_that_no_system_allows_is_bad_input(tmp_path):
    with pytest.raises(skerry.InputError, match="cannot write it"):
        saving.save(tmp_path / "a\0.svg", b"")


@pytest.mark.parametrize(("file", "code"), [(None, exits.CLOSED_PIPE), ("why?.yaml", exits.BAD_INPUT)])
def test_a_closed_pipe_on_windows(file, code, monkeypatch):
    monkeypatch.setattr(exits, "sys", WINDOWS)
    with pytest.raises(SystemExit) as ended, exits.guarded():
        raise OSError(errno.EINVAL, "Invalid argument", file)
    assert ended.value.code == code


@pytest.mark.skipif(not os.path.lexists("/dev/stdout"), reason="this system has no name for standard output")
def test_output_goes_through_a_link_to_a_pipe():
    code = "import pathlib, skerry.runtime.saving as s; s.save(pathlib.Path('/dev/stdout'), b'new')"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"new"


def test_a_pdf_with_rare_signs_is_drawn_without_complaint(caplog, tmp_path):
    skerry.draw({"title": "a ★ ∀ b", "size": 4, "rules": ["sudoku"]}, tmp_path / "a.pdf")
    assert [record.message for record in caplog.records if record.levelname == "WARNING"] == []
