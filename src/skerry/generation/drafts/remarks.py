"""What a setter is told of a finish. Nothing is called the fewest, or impossible, without a proof."""

from collections.abc import Sequence

from skerry.analysis.results import Reason
from skerry.generation.drafts.addable import built_in, misfit
from skerry.generation.drafts.fewest import Aim
from skerry.generation.drafts.offers import Supply
from skerry.generation.drafts.places import is_outright
from skerry.generation.drafts.targets import Targets
from skerry.geometry import listed
from skerry.logic import State
from skerry.model import Puzzle
from skerry.model.givens import Given
from skerry.model.wording import plural
from skerry.rulebook.marks.cell_mark import CellMark

_CELLS_NAMED = 6


def proved_fewest(count: int, aims: Sequence[Aim], targets: Targets) -> str:
    """Nothing if it is not proved."""
    if count == 1:
        return "That is proved the fewest."
    if targets.exhausted and all(aim.hopeless or aim.at_least >= count for aim in aims):
        return f"That is proved the fewest of these kinds{' for the stored solution' * targets.stored}."
    return ""


def about_text(draft: Puzzle, added: Sequence[Reason]) -> list[str]:
    had = {Given.name, *(rule.title for rule in draft.board.rules)}
    new = list(dict.fromkeys(reason.rule for reason in added if reason.rule not in had))
    return (
        [f"The draft's text is unchanged, and may need to explain {listed(new)}."]
        if new and draft.text
        else []
    )


def why_not(
    draft: Puzzle, kinds: Sequence[str], aims: Sequence[Aim], targets: Targets, supply: Supply
) -> str:
    proved = targets.exhausted and all(aim.hopeless for aim in aims)
    if targets.sole:
        which = "the stored solution"
    elif proved:
        which = "any solution" + " that agrees with the stored one" * targets.stored
    else:
        which = f"a solution, with {plural(len(aims), 'solution')} tried"
    adding = f"Adding {listed(kinds)}"
    message = f"{adding} cannot single out {which}." if proved else f"{adding} did not single out {which}."
    for aim in aims:
        if aim.twin:
            return f"{message} {_about_twins(draft, kinds, aim.offers.target, aim.twin, supply)}"
    return f"{message} Allow more kinds of clue."


def _about_twins(draft: Puzzle, kinds: Sequence[str], target: State, twin: State, supply: Supply) -> str:
    first, second = draft.board.answer(target), draft.board.answer(twin)
    layers = [name for name in first.entries if first[name] != second[name]]
    cells = first.differences(second)
    rest = cells[_CELLS_NAMED - 1 :]
    where = listed((*cells[: _CELLS_NAMED - 1], f"{len(rest)} more cells") if len(rest) > 1 else cells)
    marks = (name for name, rule in built_in().items() if issubclass(rule, Given | CellMark))
    telling = []
    for name in (name for name in marks if name not in kinds and not misfit(draft, name)):
        # Only the marks that state an entry outright are worth advising.
        plain = (c for c in supply.claims(target, name) if is_outright(c))
        if any(twin.truth(claim) is False for claim in plain):
            telling.append(name)
    telling = [Given.name] if Given.name in telling else telling
    advice = f"; {listed(telling, 'or')} would tell them apart" * bool(telling)
    return f"Two solutions differ only in the {listed(layers)} at {where}{advice}."
