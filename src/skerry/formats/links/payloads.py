"""From a payload as it was pasted to the data in it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from skerry.errors import InputError
from skerry.formats.links import lz

_REPAIR_WORK = 600_000
"""Characters unpacked in all while looking for a collapsed `//`."""


def data_in(payload: str) -> object:
    failure = None
    for spelling in _spellings(payload):
        try:
            return parsed(lz.unpack(spelling))
        except lz.TooLarge:
            raise
        except InputError as error:
            failure = failure or error
    raise failure or InputError("the link is empty")


def parsed(text: str) -> object:
    """JSON, or the looser kind that SudokuPad zips it to."""
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    from skerry.formats import sudokupad

    return sudokupad.unzip(text)


def _spellings(payload: str) -> Iterator[str]:
    """What it may have been before it was wrapped, encoded or tidied, the likeliest first."""
    lines = payload.strip().splitlines()
    # A space is a `+` that form decoding turned, unless it indents a line or is what is left of a line break.
    joined = ("".join(lines), "".join(line.strip() for line in lines), "".join(payload.split()))
    spellings = list(dict.fromkeys(_decoded(each) for each in joined))
    yield from spellings
    first = spellings[0]
    slashes = [found.start() for found in re.finditer("/+", first)]
    for at in slashes[: _REPAIR_WORK // max(len(first), 1)]:
        yield f"{first[:at]}/{first[at:]}"


def _decoded(payload: str) -> str:
    """Without the punctuation of a sentence round it, or half an escape where it was cut."""
    return re.sub(r"%.?$", "", unquote(unquote(payload))).replace(" ", "+").rstrip(".,)")
