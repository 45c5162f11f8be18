"""A library of twists: a mapping from each name to its definition."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from skerry.errors import InputError, located, quoted
from skerry.formats import limits
from skerry.formats.decoding import decode
from skerry.formats.syntax import parse
from skerry.formats.tree import from_python
from skerry.geometry import Grid, notation
from skerry.model import Rule
from skerry.model.catalogue import read_arguments
from skerry.twists.twist import Twist, twist_key

Library = Mapping[str, Twist]


def read_library(content: str | bytes | Mapping[Any, Any], source: str = "") -> Library:
    with located(source=source):
        tree = from_python(content) if isinstance(content, Mapping) else parse(decode(content))
        if not isinstance(tree, dict):
            raise InputError("a twist library maps each twist's name to its `each` or `once`", at=tree)
        library: dict[str, Twist] = {}
        for name, given in tree.items():
            with located(name, about=f"twist {quoted(name)}"):
                twist = _read_entry(name, given)
                if twist_key(twist.name_) in library:
                    raise InputError("it is defined twice")
            library[twist_key(twist.name_)] = replace(twist, library=source or "the twist library")
        return library


def _read_entry(name: object, given: object) -> Twist:
    if not isinstance(given, dict):
        raise InputError("expected keys such as `each` and `once`; is this file a twist library?")
    if any(notation.keyword(key) == "clues" for key in given):
        raise InputError("clues belong in the puzzle, not in the library")
    keys = {key: value for key, value in given.items() if notation.keyword(key) != "name"}
    twist = read_arguments(Twist, {"name": name, **keys}, Grid(limits.MAX_SIDE, limits.MAX_SIDE), None)
    if not twist.defined:
        raise InputError("it needs `each` or `once`")
    return twist


def with_definitions(rules: Iterable[Rule], library: Library) -> tuple[Rule, ...]:
    return tuple(rule.defined_by(library) if isinstance(rule, Twist) else rule for rule in rules)
