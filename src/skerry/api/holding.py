"""A link as the page holds it: a puzzle file that can be played, and that lists what is still `unread`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from skerry.analysis.account import clues_in
from skerry.analysis.misreading import Misreading, is_groundwork, misreading
from skerry.analysis.results import ReadingSummary, Result
from skerry.drawing.shapes import Shape
from skerry.engine.budget import Budget, OutOfBudget
from skerry.errors import InputError
from skerry.formats.native.head_start import UNREAD_ADVICE
from skerry.formats.native.puzzle_writer import comments, write_puzzle
from skerry.model import Puzzle, Rule
from skerry.model.picture import clue_shapes
from skerry.model.reading import Reading, Sentence
from skerry.rulebook.marks.decoration import drawing
from skerry.runtime.searching import Progress, search

_SECONDS = 10
_MOST_ROUNDS = 5
_UNFIT = "a rule that is probably misread, since the link's own solution does not fit it"
INCOMPLETE = "Skerry did not understand all of this puzzle, so its checks and hints may lack a rule."
_SET_ASIDE = (
    "What was probably misread is only drawn, and a full grid is held against the link's own solution."
)


@dataclass(frozen=True)
class Held(Result):
    text: str


def held(puzzle: Puzzle, timeout: float | None = _SECONDS, progress: Progress | None = None) -> Held:
    """The file's text, and warnings that give away nothing under fog."""
    if puzzle.reading is None or puzzle.reading.overridden:
        return Held(comments(puzzle.notes) + write_puzzle(puzzle), warnings=puzzle.general_warnings)
    return search(lambda budget: _held(puzzle, budget), timeout, progress)


def _held(puzzle: Puzzle, budget: Budget) -> Held:
    kept, remarks = puzzle, []
    with suppress(OutOfBudget):
        if fault := misreading(puzzle, budget):
            remarks, kept = [fault.warning], _unread(puzzle, fault._replace(sentences=()))
            with suppress(InputError):
                if playable := _playable(puzzle, fault, budget):
                    remarks, kept = [fault.warning, _SET_ASIDE], playable
    left = ReadingSummary.of(kept, as_player=True)
    unread = (*left.unread, *left.unexplained) if left else ()
    text = write_puzzle(replace(kept, reading=Reading(tuple(Sentence(each, False) for each in unread))))
    return Held(
        comments([*remarks, *puzzle.notes, *[UNREAD_ADVICE] * bool(unread)]) + text,
        warnings=(*(remarks or [INCOMPLETE] * bool(unread)), *puzzle.general_warnings),
    )


def _playable(puzzle: Puzzle, fault: Misreading, budget: Budget) -> Puzzle | None:
    """The puzzle with the blamed rules only drawn, if its own solution then fits. Else that may be wrong."""
    for _ in range(_MOST_ROUNDS):
        if any(map(is_groundwork, fault.clues)) or not fault.clues:
            return None
        # A sentence that is misread for one clue is misread for all.
        blamed = {*fault.clues, *clues_in(rule for sentence in fault.sentences for rule in sentence.rules)}
        gone = {r for r in puzzle.rules if blamed.intersection(r.clues()) and not is_groundwork(r)}
        shapes = _as_drawn(puzzle, [rule for rule in puzzle.rules if rule in gone], fault.sentences)
        rules = (*(rule for rule in puzzle.rules if rule not in gone), *drawing(shapes))
        puzzle = replace(_unread(puzzle, fault), rules=rules)
        if (further := misreading(puzzle, budget)) is None:
            return puzzle
        fault = further
    return None


def _as_drawn(puzzle: Puzzle, rules: Iterable[Rule], sentences: Iterable[Sentence]) -> list[Shape]:
    """The setter's own marks for these rules, where the sentences have them, and otherwise ours."""
    drawn = [s for s in sentences if s.marks and all(group.shapes for group in s.marks)]
    covered = set(clues_in(rule for sentence in drawn for rule in sentence.rules))
    theirs = [shape for sentence in drawn for group in sentence.marks for shape in group.shapes]
    return theirs + clue_shapes(puzzle.board, (clue for clue in clues_in(rules) if clue not in covered))


def _unread(puzzle: Puzzle, fault: Misreading) -> Puzzle:
    reading = puzzle.reading or Reading()
    sentences = (Sentence(s.text, False) if s in fault.sentences else s for s in reading.sentences)
    nameless = () if fault.sentences else (_UNFIT,)
    return replace(
        puzzle, reading=replace(reading, sentences=tuple(sentences), left_out=(*reading.left_out, *nameless))
    )
