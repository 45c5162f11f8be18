"""The same puzzle in another format."""

from dataclasses import dataclass, replace
from typing import Any

from skerry.analysis.doubt import doubts
from skerry.analysis.results import Result, Verdict
from skerry.api.questions import solve
from skerry.api.sources import PuzzleSource, load
from skerry.api.verifying import agrees
from skerry.errors import InputError, quoted, suggestion
from skerry.formats import write_puzzle
from skerry.formats.post import write_post
from skerry.model import Puzzle
from skerry.runtime.reading import Source
from skerry.runtime.searching import Interrupted, Progress

FORMATS = ("yaml", "sudokupad", "fpuzzles", "iss", "text")
_DOUBTS = {
    "multiple": "The puzzle has more than one solution",
    "none": "The puzzle has no solution",
    "unknown": "The search was stopped before it reached a verdict",
}


@dataclass(frozen=True)
class ConvertResult(Result):
    format: str
    output: str
    verdict: Verdict | None = None
    """What solving found, for a link that checks the solution."""

    def _keys(self) -> dict[str, Any]:
        return {"format": self.format, "output": self.output, "verdict": self.verdict}


def convert(
    puzzle: PuzzleSource,
    to: str,
    *,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> ConvertResult:
    """Write a puzzle as `yaml`, `sudokupad`, `fpuzzles`, `iss` or `text`. Raises `InputError`."""
    if to not in FORMATS:
        raise InputError(f"unknown format {quoted(to)}{suggestion(to, FORMATS)}")
    loaded = load(puzzle, twists=twists)
    if to == "yaml":
        # The file would otherwise forget what its reader left out.
        comments = "".join(f"# {' '.join(filter(str.isprintable, note.split()))}\n" for note in loaded.notes)
        return ConvertResult(to, comments + write_puzzle(loaded), warnings=loaded.warnings)
    if to == "text":
        lacking = () if loaded.code else ("The puzzle names no solution code; add `code` to its file.",)
        return ConvertResult(to, write_post(loaded), warnings=(*loaded.warnings, *lacking))
    if to == "iss":
        from skerry.formats import iss

        lost = () if loaded.fog is None else ("ISS has no fog, so the string shows every clue.",)
        return ConvertResult(to, iss.write(loaded), warnings=(*loaded.warnings, *lost))
    return _link(loaded, to, timeout, progress)


def _link(puzzle: Puzzle, to: str, timeout: float | None, progress: Progress | None) -> ConvertResult:
    from skerry.formats import fpuzzles, sudokupad

    write = fpuzzles.write if to == "fpuzzles" else sudokupad.write
    if to == "fpuzzles":
        # A refusal should not wait for the search.
        write(puzzle, None)
    warnings = list(puzzle.warnings)
    try:
        solved = solve(replace(puzzle, in_doubt=False), timeout=timeout, progress=progress)
        doubt = _DOUBTS.get(solved.verdict)
        warnings += doubts(puzzle, several=solved.verdict == "multiple")
    except Interrupted:
        raise KeyboardInterrupt from None
    except InputError as error:
        if timeout is not None and not timeout >= 0:
            raise
        solved, doubt = None, f"The puzzle cannot be solved ({error.cause})"
    solution = puzzle.solution if solved is None or doubt else solved.solutions[0]
    if doubt:
        check = "checks the stored solution, unproved" if solution else "has no solution check"
        warnings.append(f"{doubt}, so the link {check}.")
    elif solved and puzzle.solution and not agrees(puzzle, solved.solutions[0]):
        warnings.append("The stored solution is not the solution; the link checks the one that was found.")
    warnings += fpuzzles.cautions(puzzle) if to == "fpuzzles" else sudokupad.cautions(puzzle, solution)
    return ConvertResult(
        to, write(puzzle, solution), solved.verdict if solved else None, warnings=tuple(warnings)
    )
