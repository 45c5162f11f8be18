"""Reading a player's entries, in a way that tells nothing of what the fog hides."""

from collections.abc import Iterator

from skerry.analysis.results import Reason
from skerry.analysis.searching import violations
from skerry.errors import InputError, quoted
from skerry.geometry import Cell
from skerry.model import Answer, Fact, Puzzle
from skerry.rulebook.deconstruction.numbers import NUMBERS


def read_position(raw: object, view: Puzzle) -> Answer:
    """From `{entries: {layer: {cell: value}}, excluded: {layer: {cell: [values]}}}`. A void is -1."""
    position = _mapping(raw)
    entered = (
        Fact(cell, layer, _value(value, layer, view))
        for layer, cell, value in _cells(position.get("entries", {}), view)
    )
    answer = view.blank().with_facts(entered)
    return answer.with_facts(
        Fact(cell, layer, _value(value, layer, view), holds=False)
        for layer, cell, values in _cells(position.get("excluded", {}), view)
        for value in (values if isinstance(values, list) else [None])
    )


def _mapping(raw: object) -> dict[str, object]:
    if not isinstance(raw, dict):
        raise InputError(f"expected a position's entries as a mapping, found {quoted(raw)}")
    return raw


def _cells(raw: object, view: Puzzle) -> Iterator[tuple[str, Cell, object]]:
    """Any cell of the grid is taken in any layer, since the numbers layer's own cells trace the lines."""
    cells = {str(cell): cell for cell in view.grid.cells}
    for layer, values in sorted(_mapping(raw).items()):
        if layer not in view.layers:
            raise InputError(f"this puzzle has no {quoted(layer)}")
        # The order in which entries were made must not steer a search.
        for name, value in sorted(_mapping(values).items()):
            if name not in cells:
                raise InputError(f"{quoted(name)} is no cell of the {view.grid} grid")
            yield layer, cells[name], value


def _value(raw: object, layer: str, view: Puzzle) -> int:
    if type(raw) is not int or raw not in view.layers[layer].values:
        raise InputError(f"{quoted(raw)} is not a value of {quoted(layer)} in this puzzle")
    return raw


def claims_in(view: Puzzle, answer: Answer) -> Answer:
    """What the board shows of the unknowns in sight. A given that has come to light covers any entry."""
    return view.blank().with_facts([*view.board.facts(answer), *view.board.printed])


def conflicts(view: Puzzle, answer: Answer) -> list[Reason]:
    """What these entries plainly break."""
    board = view.board
    found = list(violations(board.constraints, board.state(board.completed(claims_in(view, answer)))))
    for cell, number in sorted(answer[NUMBERS].items()):
        if number and cell not in view.hidden and cell not in view.layers[NUMBERS].places:
            found.append(Reason(NUMBERS, (cell,), f"{cell} is on no line, so it holds no number"))
    return found
