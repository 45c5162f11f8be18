"""Telling a puzzle's format from its content. Another tool's reader is imported only when it is needed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from skerry.errors import InputError, located, quoted
from skerry.formats.decoding import decode
from skerry.formats.importing import Import
from skerry.formats.puzzle_file import read_tree
from skerry.formats.syntax import parse
from skerry.formats.tree import from_python
from skerry.formats.twist_library import Library
from skerry.puzzle import Puzzle

_OUR_KEY = re.compile(r"^[ \t]*[\"']?(size|rules|format)[\"']?[ \t]*:", re.MULTILINE | re.IGNORECASE)


def read_puzzle(
    content: str | bytes | Mapping[Any, Any],
    source: str = "",
    twists: Library | None = None,
    *,
    fetch: bool = False,
    ignore_unsupported: bool = False,
    ruleset: str | None = None,
) -> Puzzle:
    """A puzzle from a file's content or a link. `source` names the file in messages.

    `fetch` allows asking SudokuPad for a short link's puzzle. `ruleset` says what its marks mean.
    """
    imp = Import(ignore_unsupported)
    with located(source=source):
        if isinstance(content, Mapping):
            puzzle = _from_data(dict(content), imp) or read_tree(from_python(content), twists or {})
        else:
            text = decode(content)
            puzzle = _from_text(text, imp, fetch) or read_tree(parse(text), twists or {})
        if ruleset is not None:
            from skerry.formats import draft, sudokupad

            # The ruleset is what the prose and the odd regions stood for.
            imp.warnings[:] = [note for note in imp.warnings if note not in (draft.PROSE, draft.ODD_REGIONS)]
            puzzle = sudokupad.as_ruleset(puzzle, ruleset, imp)
        return imp.finished(puzzle)


def is_foreign(text: str) -> bool:
    """Whether this is a link or another tool's string, be it one that will be refused."""
    from skerry.formats.links import addresses

    try:
        if addresses.find(text):
            return True
    except InputError:
        return True
    from skerry.formats import iss, plain_text

    return plain_text.recognises(text) or iss.recognises(text)


def _from_text(text: str, imp: Import, fetch: bool) -> Puzzle | None:
    if text.lstrip().startswith("{"):
        data = None
        with suppress(ValueError, RecursionError):
            data = json.loads(text)
        return _from_data(data, imp)
    if _OUR_KEY.search(text):
        return None
    from skerry.formats.links import addresses, payloads

    link = addresses.find(text)
    if link and link.kind == "short":
        return _from_service(link.body, imp, fetch)
    if link and link.kind == "packed":
        return _from_payload(payloads.data_in(link.body), imp)
    from skerry.formats import iss, plain_text

    text = link.body if link else text
    if plain_text.recognises(text):
        return plain_text.read(text, imp)
    return iss.read(text, imp) if link or iss.recognises(text) else None


def _from_service(name: str, imp: Import, fetch: bool) -> Puzzle:
    if not fetch:
        raise InputError(
            f"the short link {quoted(name)} holds no puzzle itself; add --fetch to ask SudokuPad for it"
        )
    from skerry.formats.links import addresses, fetching, payloads

    reply = fetching.fetched(name).strip()
    with located(about=f"the reply for {quoted(name)}"):
        if reply.startswith("{"):
            return _from_payload(payloads.parsed(reply), imp)
        if (link := addresses.find(reply)) and link.kind == "packed":
            return _from_payload(payloads.data_in(link.body), imp)
        raise InputError(f"expected one puzzle, found {quoted(reply)}")


def _from_payload(data: object, imp: Import) -> Puzzle:
    if (puzzle := _from_data(data, imp)) is None:
        raise InputError("the link holds no puzzle of f-puzzles, SudokuMaker or SudokuPad")
    return puzzle


def _from_data(data: object, imp: Import) -> Puzzle | None:
    """Each tool's JSON has a key that the others and our own file lack."""
    if not isinstance(data, dict):
        return None
    if "formatVersion" in data:
        from skerry.formats.sudokumaker import read
    elif isinstance(data.get("grid"), list) and "rules" not in data:
        from skerry.formats.fpuzzles import read
    elif isinstance(data.get("cells"), list) and "size" not in data:
        from skerry.formats.sudokupad import read
    else:
        return None
    imp.foreign = True
    return read(data, imp)
