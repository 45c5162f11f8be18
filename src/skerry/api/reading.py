"""Saying what was understood of a link."""

from functools import partial

from skerry.analysis.account import ReadResult, account
from skerry.api.sources import PuzzleSource, load
from skerry.runtime.reading import Source
from skerry.runtime.saving import Output, destination, search_and_save
from skerry.runtime.searching import Progress
from skerry.stopping import timed


@timed
def read(
    puzzle: PuzzleSource,
    *,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> ReadResult:
    """Which rules and marks did each sentence get, and what is left over? `output` gets an HTML page.

    It solves nothing. The only search is the one that may be needed to check the link's own solution.
    """
    file = destination(output, puzzle, twists)
    loaded = load(puzzle, twists=twists)

    def page(result: ReadResult) -> str:
        from skerry.reports.reading import reading_page

        return reading_page(loaded, result)

    return search_and_save(partial(account, loaded), timeout, progress, page, file)
