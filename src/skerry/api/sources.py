"""From whatever names a puzzle or an answer to the thing itself."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from skerry.bundled import bundled
from skerry.errors import InputError, quoted, suggestion
from skerry.formats import read_answer, read_puzzle
from skerry.formats.dispatch import is_foreign
from skerry.formats.limits import MAX_BYTES
from skerry.formats.native.twist_library import read_library, with_definitions
from skerry.geometry import notation
from skerry.model import Answer, Puzzle

Source = str | bytes | os.PathLike[str] | Mapping[Any, Any]
"""A path, `-` for standard input, the content of a file, or a mapping of the same shape."""
PuzzleSource = Puzzle | Source
AnswerSource = Answer | Source

STANDARD_INPUT = "-"
_FILES_COMPARED = 1_000


def load(
    source: PuzzleSource,
    *,
    twists: Source | None = None,
    fetch: bool = False,
    ignore_unsupported: bool = False,
    ruleset: str | None = None,
) -> Puzzle:
    """A puzzle from a path, a link, a file's text, a mapping or an example's name. Raises `InputError`.

    `twists` is a library that defines the twists which the puzzle only names. `fetch` allows asking
    SudokuPad for a short link. `ignore_unsupported` leaves out, with a warning, the rules that cannot be
    read. `ruleset` is the command line's `--as`.
    """
    library = {} if twists is None else read_library(*_content(twists))
    if isinstance(source, Puzzle):
        if ruleset is not None:
            raise InputError("a ruleset applies as a link is read, not to a puzzle that is already loaded")
        rules = with_definitions(source.rules, library)
        return source if rules == source.rules else replace(source, rules=rules)
    read = partial(read_puzzle, fetch=fetch, ignore_unsupported=ignore_unsupported, ruleset=ruleset)
    if isinstance(source, str) and not _is_content(source) and not _is_file(source):
        name = notation.keyword(source).removesuffix(".yaml")
        if name in bundled() and not Path(source).suffix:
            return read(bundled()[name].read_bytes(), name)
        if len(source) > MAX_BYTES or is_foreign(source):
            return read(source)
        if not os.path.lexists(source):
            raise InputError(f"{quoted(source, 200)} is neither a file nor a bundled example{meant(source)}")
    return read(*_content(source), library)


def load_answer(source: AnswerSource, puzzle: PuzzleSource) -> Answer:
    """An answer to this puzzle, whole or partial, from a path, a file's text or a mapping."""
    puzzle = load(puzzle)
    if isinstance(source, Answer):
        if source.grid == puzzle.grid and source.layers == puzzle.layers:
            return source
        # It was made for another puzzle, so it is held to this one's layers as a file would be.
        source = source.to_json()
    content, name = _content(source)
    return read_answer(content, puzzle, name)


def meant(word: str) -> str:
    """The end of a message about a name that is not there: the nearest file, folder or example."""
    if not re.fullmatch(r"[\w.-]+", word):
        return ""
    here: list[str] = []
    with suppress(OSError):
        here += (path.name for path in islice(Path().iterdir(), _FILES_COMPARED))
    return suggestion(word, [*sorted(here), *bundled()], or_all=False) or "; `skerry examples` lists those"


def _is_content(text: str) -> bool:
    """Whether a string is the puzzle itself and not the name of one."""
    return ("\n" in text or text.lstrip("\ufeff ").startswith("{") or not text) and not _is_file(text)


def _is_file(text: str) -> bool:
    # Unlike Path's, these accept any string, however long. A pipe counts, as in `<(command)`.
    return text == STANDARD_INPUT or (os.path.exists(text) and not os.path.isdir(text))  # noqa: PTH110, PTH112


def _content(source: Source) -> tuple[str | bytes | Mapping[Any, Any], str]:
    """What to read, and its name for messages. No more is read than shows that it is too large."""
    if isinstance(source, bytes | Mapping) or (isinstance(source, str) and _is_content(source)):
        return source, ""
    name = "standard input" if source == STANDARD_INPUT else os.fspath(source)
    try:
        if source == STANDARD_INPUT:
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", name
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1), name
    except (OSError, ValueError) as error:
        folder = os.path.isdir(name)  # noqa: PTH112
        cause = "it is a folder, which only `batch` takes" if folder else getattr(error, "strerror", error)
        raise InputError(f"cannot read it: {cause}", source=name) from None
