"""Pieces of the sentences that say what is wrong."""

from collections.abc import Callable, Iterable, Sequence

from skerry.geometry import Cell, listed
from skerry.logic import Fault, IntExpr, State
from skerry.model.answer import VOID
from skerry.model.board import Board


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith('x') else 's'}"


def spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else str(count)


def figure(state: State, number: IntExpr) -> str:
    """A number as far as it is known."""
    low, high = state.span(number)
    return str(low) if low == high else f"between {low} and {high}"


def entry_word(value: int) -> str:
    return "void" if value == VOID else str(value)


def entries(board: Board, state: State, cells: Iterable[Cell]) -> str:
    """What these cells hold: `3, void and ?`."""
    words = []
    for cell in cells:
        entry, held = state.value(board.entry(cell)), state.value(board.void_number(cell))
        words.append("?" if entry is None else str(held) if entry == VOID and held else entry_word(entry))
    return listed(words)


def holding(board: Board, state: State, cells: Sequence[Cell]) -> str:
    """`r1c1 and r1c2 hold 3 and 5`."""
    if len(cells) == 1:
        held = entries(board, state, cells)
        return f"{cells[0]} {'is' if held == entry_word(VOID) else 'holds'} {held}"
    return f"{listed(cells)} hold {entries(board, state, cells)}"


def repeat(board: Board, state: State, cells: Iterable[Cell], place: str) -> Fault | None:
    """The first digit that comes twice among these cells."""
    holders: dict[int, list[Cell]] = {}
    for cell in cells:
        if (digit := state.value(board.entry(cell))) is not None and digit != VOID:
            holders.setdefault(digit, []).append(cell)
    for digit, found in holders.items():
        if len(found) > 1:
            return found, f"{place} repeats {digit}, at {listed(found)}"
    return None


def reading(board: Board, cells: Sequence[Cell], demand: str) -> Callable[[State], Fault]:
    """The fault of a clue that needs no more than its demand and its cells' contents."""
    return lambda state: (cells, f"{demand}, but {holding(board, state, cells)}")


def saying(cells: Sequence[Cell], message: str) -> Callable[[State], Fault]:
    """A fault that has no figures."""
    return lambda _: (cells, message)
