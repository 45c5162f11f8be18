"""Puzzles for batches, and work that misbehaves on request. Worker processes import this too."""

import json
import os
import re
import time
from pathlib import Path

import psutil

from skerry.api.batches import solve_one

OPEN = "size: 4\nrules: [sudoku]\n"
CLASH = OPEN + "givens: {r1c1: 1, r1c2: 1}\n"
UNIQUE = OPEN + "givens: |\n  1 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 2 .\n"


def write_list(path, puzzles):
    lines = (json.dumps({"name": name, "input": text}) + "\n" for name, text in puzzles)
    Path(path).write_text("".join(lines), "utf-8")
    return path


def stored(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def outcomes(lines):
    """By name, each of which must come once."""
    pairs = [(line.name, line.outcome) for line in lines]
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def announce_and_hang(file):
    Path(f"{file}.new").write_text(str(os.getpid()))
    Path(f"{file}.new").replace(file)
    time.sleep(600)


def troubled(content, *arguments):
    """Solves a puzzle, after doing what a comment on its first line asks."""
    asked = re.match(r"# (\S+) ?(.*)", content)
    trouble, file = asked.groups() if asked else ("", "")
    if trouble == "crash":
        os._exit(9)
    if trouble == "crash-once" and not Path(file).exists():
        Path(file).touch()
        os._exit(9)
    if trouble == "hang-once" and not Path(file).exists():
        announce_and_hang(file)
    if trouble == "hang":
        # This holds the interpreter's lock, as a stuck solver would.
        re.match(r"(a+)+b", "a" * 100)
    if trouble == "memory":
        raise MemoryError
    if trouble == "bug":
        raise KeyError("oops")
    return solve_one(content, *arguments)
