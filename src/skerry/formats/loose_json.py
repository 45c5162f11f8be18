"""Values from another tool's JSON, where any may be absent or of the wrong type."""

import math
import re
from collections.abc import Mapping
from typing import Any

from skerry.errors import InputError, quoted
from skerry.formats.decoding import whole_characters

Fields = Mapping[str, Any]

_MAX_ITEMS = 5_000


def fields(raw: object) -> Fields:
    if raw is not None and not isinstance(raw, dict):
        raise InputError(f"expected a mapping, found {quoted(raw)}")
    return raw or {}


def items(raw: object) -> list[Any]:
    if raw is not None and not isinstance(raw, list):
        raise InputError(f"expected a list, found {quoted(raw)}")
    if raw and len(raw) > _MAX_ITEMS:
        raise InputError(f"a list is too long: the limit is {_MAX_ITEMS:,} items")
    return raw or []


def records(raw: object) -> list[Fields]:
    return [fields(item) for item in items(raw)]


def text(raw: object) -> str:
    """Text, or a number as text. Anything else is empty."""
    written = str(raw) if isinstance(raw, str | int | float) and not isinstance(raw, bool) else ""
    return whole_characters(written).strip()


def as_whole(raw: object) -> int | None:
    """The integer that this is, or spells."""
    found = re.fullmatch(r"(-?\d{1,9})(\.0)?", text(raw), re.ASCII)
    return int(found[1]) if found else None


def whole(raw: object, default: int | None = None) -> int:
    if (number := default if raw in (None, "") else as_whole(raw)) is None:
        raise InputError(f"expected a whole number, found {quoted(raw)}")
    return number


def real(raw: object, default: float = 0) -> float:
    """A length or an angle. It only affects a picture, so a bad one gives way to the default."""
    try:
        number = float(text(raw))
    except ValueError:
        return default
    return number if math.isfinite(number) and abs(number) < 1e6 else default
