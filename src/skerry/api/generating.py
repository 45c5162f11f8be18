"""A new puzzle, or a setter's draft finished."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from skerry.analysis.doubt import honestly
from skerry.api.sources import PuzzleSource, load
from skerry.engine.budget import Budget
from skerry.errors import InputError
from skerry.formats import write_puzzle
from skerry.formats.limits import MAX_SEED
from skerry.generation.results import GenerateResult
from skerry.geometry import notation
from skerry.rulesets import RULESETS
from skerry.runtime.reading import Source
from skerry.runtime.saving import Output, destination, search_and_save
from skerry.runtime.searching import Progress, or_else
from skerry.stopping import timed

_SHORT_SEEDS = 1_000_000
"""A seed that we pick is short enough to pass on by word of mouth."""


@timed
def generate(
    ruleset: PuzzleSource,
    *,
    size: int | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    add: str | Iterable[str] | None = None,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> GenerateResult:
    """A new puzzle in `nurikabe-sweeper` or `deconstructed-fog`; or, given a draft, that draft finished.

    `size` and `difficulty` are for a new puzzle: by default full size and medium. `add` names the kinds of
    clue that a draft may gain. Without a `seed` one is picked. `output` gets the puzzle file.
    """
    file = destination(output, ruleset, twists)
    work, chosen = prepare(ruleset, size, difficulty, add, twists), checked_seed(seed)

    def run(budget: Budget) -> GenerateResult:
        result = work(chosen, budget)
        return result if result.puzzle is None else replace(result, text=write_puzzle(result.puzzle))

    return search_and_save(run, timeout, progress, lambda made: made.text, file)


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(_SHORT_SEEDS)
    if not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise InputError(f"the seed must be a whole number from 0 to {MAX_SEED}, not {seed}")
    return seed


def prepare(
    ruleset: PuzzleSource,
    size: int | None,
    difficulty: str | None,
    add: str | Iterable[str] | None,
    twists: Source | None,
) -> Callable[[int, Budget], GenerateResult]:
    """The work to do for each seed. Raises `InputError` now for whatever is wrong with the request."""
    from skerry.generation.drafts import finishing
    from skerry.generation.new import briefs, composing

    if isinstance(ruleset, str) and (name := notation.keyword(ruleset)) in RULESETS:
        if add is not None or twists is not None:
            raise InputError(f"{name} has its own kinds of clue; to add others, give a draft")
        return partial(composing.compose, briefs.Brief.of(name, size, difficulty))
    draft = load(ruleset, twists=twists)
    if size is not None or difficulty is not None:
        raise InputError("a size and a difficulty are for a new puzzle; a draft gets as few clues as will do")
    kinds = finishing.kinds(draft, add)

    def finish(seed: int, budget: Budget) -> GenerateResult:
        undecided = partial(GenerateResult, "unknown", seed)
        question = or_else(partial(finishing.finish, draft, kinds, seed), undecided)
        return honestly(draft, question, undecided)(budget)

    return finish
