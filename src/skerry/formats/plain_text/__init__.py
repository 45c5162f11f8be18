"""Grids, jigsaw layouts, pencilmarks and killer shorthands as plain text."""

import re

from skerry.errors import InputError
from skerry.formats import iss
from skerry.formats.importing import Import
from skerry.formats.iss.syntax import uncommented
from skerry.formats.limits import MAX_BYTES
from skerry.formats.plain_text.forms import as_iss
from skerry.model import Puzzle

_MAX_SECTIONS = 200


def recognises(text: str) -> bool:
    try:
        return _as_one_string(text) is not None
    except InputError:
        return True


def read(text: str, imp: Import) -> Puzzle:
    if (string := _as_one_string(text)) is None:
        raise InputError("this is not a grid, a jigsaw layout, pencilmarks or a killer in plain text")
    return iss.read(string, imp)


def _as_one_string(text: str) -> str | None:
    """Blank lines part sections, which add up and may be ISS strings; or else they part a grid's bands."""
    if len(text) > MAX_BYTES:
        return None
    text = "\n".join(line.strip() for line in uncommented(text).splitlines())
    sections = [section for section in re.split(r"\n{2,}", text) if section.strip()]
    if 1 < len(sections) <= _MAX_SECTIONS:
        found = [(section, as_iss(section)) for section in sections]
        if any(string for _, string in found) and all(
            string or iss.recognises(part) for part, string in found
        ):
            return "".join(string or section for section, string in found)
    return as_iss(text)
