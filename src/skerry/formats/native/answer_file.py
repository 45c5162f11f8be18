"""Reading an answer, whole or partial, for the layers that a puzzle declares."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from skerry.errors import InputError, located
from skerry.formats.decoding import decode
from skerry.formats.syntax import parse
from skerry.formats.tree import from_python
from skerry.geometry import notation
from skerry.model import DIGITS, Answer, Fact, Puzzle
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.placed_boxes import BOXES
from skerry.rulebook.shading.layer import SHADING

EXCLUDED = "excluded"


def read_answer(content: str | bytes | Mapping[Any, Any], puzzle: Puzzle, source: str = "") -> Answer:
    """An answer, a bare grid of digits, a puzzle file's `solution`, or the first one of `solve --json`."""
    with located(source=source):
        tree = from_python(content) if isinstance(content, Mapping) else _parse(decode(content))
        return answer_from_tree(_unwrapped(tree, puzzle), puzzle)


def answer_from_tree(tree: object, puzzle: Puzzle) -> Answer:
    if not isinstance(tree, dict) or (tree and all(notation.names_cells(key) for key in tree)):
        tree = {DIGITS: tree}
    answer, fields = puzzle.blank(), _by_layer(tree, puzzle, EXCLUDED)
    # Entries go first, so that an exclusion that contradicts one is kept for `check` to find.
    for name, key, raw in sorted(fields, key=lambda field: field[0] == EXCLUDED):
        with located(key, about=name):
            if name == EXCLUDED:
                answer = answer.with_facts(_exclusions(raw, puzzle, answer))
            else:
                answer = answer.with_facts(fact for fact, _ in puzzle.layers[name].read(raw, puzzle.grid))
    return reduce(lambda so_far, layer: layer.in_order(so_far), puzzle.layers.values(), answer)


def _parse(text: str) -> object:
    """A bare grid must not reach YAML, to which `- 4 2` is a list and `? 4 2` a key."""
    lines = ["" if line.lstrip().startswith("#") else line for line in text.split("\n")]
    bare = "\n".join(lines)
    if ":" in bare or bare.lstrip().startswith(("{", "[")):
        return parse(text)
    return notation.Text.at(bare, line=1, starts=1)


def _unwrapped(tree: object, puzzle: Puzzle) -> object:
    if not isinstance(tree, dict):
        return tree
    wrappers = {notation.keyword(key): key for key in tree if key not in puzzle.layers}
    if key := wrappers.get("solutions"):
        if not isinstance(tree[key], list) or not tree[key]:
            raise InputError("there is no solution here to take as the answer", at=key)
        return tree[key][0]
    if key := wrappers.get("solution"):
        return tree[key]
    if key := wrappers.get("rules"):
        raise InputError("this is a puzzle file with no 'solution' to take as the answer", at=key)
    return tree


def _by_layer(tree: object, puzzle: Puzzle, *others: str) -> Iterator[tuple[str, object, object]]:
    known = [*puzzle.layers, *others]
    fields = notation.read_fields(tree, [*known, SHADING, BOXES, NUMBERS])
    for name, (key, raw) in fields.items():
        if raw and name not in known:
            raise InputError(f"this puzzle has no '{name}'; it has {', '.join(puzzle.layers)}", at=key)
        if raw:
            yield name, key, raw


def _exclusions(tree: object, puzzle: Puzzle, answer: Answer) -> Iterator[Fact]:
    for name, key, raw in _by_layer(tree, puzzle):
        with located(key, about=name):
            yield from puzzle.layers[name].read_exclusions(raw, answer)
