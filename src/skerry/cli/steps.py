"""Steps in the terminal: a hint with all that it relies on, and the lines of a path."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from skerry.analysis.explain.results import Step
from skerry.cli.grids import Labels, show_answers
from skerry.cli.terminal import Terminal
from skerry.drawing.plane import cell_at
from skerry.drawing.shapes import Text
from skerry.drawing.spacing import in_margin
from skerry.geometry import Cell, Place, named
from skerry.model import DIGITS, Puzzle, Rule
from skerry.reports.moments import Moment
from skerry.reports.outline import stretches, technique_name

_SHORTER = (
    (re.compile(r"(.*): it is the only place left for \S+ in (.*)\."), r"\1 (only place in \2)"),
    (re.compile(r"(.*): it sees (?:\d+|, | and )+ (by|in) (.*)\."), r"\1 (sees the rest \2 \3)"),
    (re.compile(r"(.*?): (.*)\."), r"\1 (\2)"),
)
"""How a single is told within a run, by the first pattern that fits its sentence."""


class _Clue(NamedTuple):
    rule: Rule
    cells: tuple[Cell, ...]
    outside: dict[Cell, str]


def show_hint_board(terminal: Terminal, view: Puzzle, step: Step) -> None:
    """The board with the step applied, and with the clues that it speaks of."""
    labels, key, letters = Labels({}, {}), [], iter(ascii_lowercase)
    for rule, cells, outside in _spoken_of(view, step):
        for spot, text in outside.items():
            labels.outside[spot] = " ".join(filter(None, [labels.outside.get(spot), text]))
        straight = len({cell.row for cell in cells}) == 1 or len({cell.column for cell in cells}) == 1
        if outside and straight:
            key.append((f"[{' '.join(outside.values())}]", str(rule)))
            continue
        letter = next(letters, "")
        for cell in set(cells):
            labels.letters[cell] = labels.letters.get(cell, "") + letter
        key.append((letter or "-", str(rule) + f": {named(cells)}" * (len(cells) > 1)))
    show_answers(terminal, view, {"": step.answer}, set(Moment(step).found), "this step", labels)
    for sign, words in key:
        terminal.say((f"  {sign} ", "cyan"), words, hang=4)
    terminal.line(bool(key))


def _spoken_of(view: Puzzle, step: Step) -> Iterator[_Clue]:
    board, grid = view.board, view.grid
    said = {(reason.rule, reason.message) for reason in step.because}
    for rule in board.rules:
        if not (rule.is_clue and any((each.rule, each.text) in said for each in board.stated[rule])):
            continue
        shapes = list(rule.shapes(board))
        if shapes and (cells := rule.covers(grid)) and not list(rule.prints(board)):
            texts = (shape for shape in shapes if isinstance(shape, Text) and in_margin(grid, shape))
            spots = ((cell_at(shape.at), shape.text) for shape in texts)
            ring = {
                Cell(min(max(r, 0), grid.height + 1), min(max(c, 0), grid.width + 1)): text
                for (r, c), text in spots
            }
            yield _Clue(rule, cells, ring)


def show_grounds(terminal: Terminal, moment: Moment) -> None:
    """What a hint rests on: its candidates, its chain with theirs, and its rules."""
    if not moment.step.chain:
        _show_candidates(terminal, moment, 2)
    show_chain(terminal, moment, 2, with_candidates=True)
    terminal.reasons(moment.reasons)
    if others := [reason.message for reason in moment.step.because if reason not in moment.reasons]:
        terminal.say((f"  Also used: {'; '.join(others)}.", "dim"), hang=4)


def _show_candidates(terminal: Terminal, moment: Moment, indent: int) -> None:
    alike: dict[str, list[Place]] = {}
    for layer, place, left in moment.candidates():
        if layer.name == DIGITS:
            alike.setdefault(layer.candidate_label(left), []).append(place)
    marks = ", ".join(f"{named(places)} {{{label}}}" for label, places in alike.items())
    for words in filter(None, [marks and f"Candidates: {marks}.", moment.undrawn(drawing=False)]):
        terminal.say((" " * indent + words, "dim"), hang=indent + 2)


def show_chain(terminal: Terminal, moment: Moment, indent: int, *, with_candidates: bool = False) -> None:
    """What follows from a supposition is indented under it."""
    for link in moment.links():
        margin = indent + 4 * link.depth + 2 * (not link.supposes)
        terminal.say(" " * margin, link.text, hang=margin + 2)
        if with_candidates and not link.supposes:
            _show_candidates(terminal, link, margin + 2)


def show_steps(terminal: Terminal, steps: Sequence[Step]) -> None:
    width = len(str(len(steps)))
    for places in stretches(steps):
        number, run = f"{places[0] + 1:>{width}}", [steps[place] for place in places]
        efforts = f"{max(step.effort for step in run):g}"
        if len(run) > 1:
            number += f"-{places[-1] + 1}"
            text, note = (
                "; ".join(_shorter(step.text) for step in run) + ".",
                f"{len(run)} singles, {efforts}",
            )
        else:
            text, note = Moment(run[0]).text, f"{technique_name(run[0])}, {efforts}"
        terminal.say((f"{number}. ", "cyan"), text, (f" [{note}]", "dim"), hang=width + 2)
        show_chain(terminal, Moment(run[0]), width + 4)
    terminal.line()


def _shorter(text: str) -> str:
    found = ((pattern.fullmatch(text), shorter) for pattern, shorter in _SHORTER)
    return next((match.expand(shorter) for match, shorter in found if match), text)
