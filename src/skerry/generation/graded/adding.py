"""Adding clues wherever the test solver is stuck, and where the path is too hard."""

from collections.abc import Iterable, Iterator, Sequence

from skerry.analysis.explain.notes import Domains, Notes
from skerry.generation.graded.editing import Editor
from skerry.generation.graded.pool import Group, Lit
from skerry.generation.graded.tester import PLAIN, Attempt, Reach
from skerry.model.givens import Given

_HELPS_TRIED = 12
_CELLS_A_CLUE = 25
"""While much is open one clue seldom suffices, so one more is added at once for each so many cells."""
_SWAPS = 30
"""How often in one grid a clue may be tried in place of those that it crowds."""


def open_up(editor: Editor, most: int, reach: Reach) -> bool:
    """Add clues until the tester finishes. False if none will do, or if it takes over `most` helps.

    The tester uses this `reach` only when the pool has run out.
    """
    attempt, swaps = editor.attempt(editor.clues, PLAIN), iter(range(_SWAPS))
    while not attempt.done:
        editor.budget.report(f"{len(editor.clues)} clues; looking for one to add")
        several = 1 if attempt.view.hidden else 1 + len(attempt.unsettled) // _CELLS_A_CLUE
        if sum(editor.add(editor.promising(attempt, editor.clues)) for _ in range(several)):
            attempt = attempt.handed(editor.puzzle).go_on(PLAIN)
        elif attempt.go_on(reach).done:
            break
        elif len(editor.helps) < most and _help(editor, attempt, editor.layout.helps):
            editor.helps.append(editor.clues[-1])
            attempt = attempt.handed(editor.puzzle).go_on(PLAIN)
        elif swapped := _swapped(editor, attempt, swaps):
            attempt = swapped
        else:
            return False
    editor.steps = attempt.learn()
    return True


def _swapped(editor: Editor, stuck: Attempt, swaps: Iterator[int]) -> Attempt | None:
    """Where the picture is full, a clue may do better than those whose room it takes."""
    stuck.learn()
    for group, _ in zip(editor.promising(stuck, editor.clues, crowding=True), swaps, strict=False):
        ousted = editor.crowded_by(group, editor.clues)
        clues = [*(other for other in editor.clues if other not in ousted), group]
        is_free = editor.pinned.isdisjoint(ousted) and editor.opens_by(editor.opening, clues)
        if is_free and (attempt := editor.attempt(clues, PLAIN)).doubt < stuck.doubt:
            editor.clues = clues
            return attempt
    return None


def ease(editor: Editor, known: Domains) -> bool:
    """Put in a clue that helps a solver who knows this much, by choice one that was removed."""
    stuck = Attempt(editor.tester, editor.puzzle, Notes(known), recall=False).plainly()
    if eased := (
        _help(editor, stuck, [editor.removed])
        or editor.add(editor.promising(stuck, editor.clues))
        or _help(editor, stuck, editor.layout.helps)
        # The clue removed last may help in a way that no plain step shows.
        or editor.add(_free(editor, editor.removed[::-1]))
    ):
        editor.pinned.add(editor.clues[-1])
    return eased


def _free(editor: Editor, groups: Iterable[Group]) -> list[Group]:
    return [g for g in groups if g not in editor.clues and not editor.crowded_by(g, editor.clues)]


def _help(editor: Editor, stuck: Attempt, tiers: Iterable[Sequence[Group]]) -> bool:
    """Add the clue that takes a solver furthest by plain steps, from the first tier that has one."""
    for tier in tiers:
        unused = [group for group in _free(editor, tier) if any(_is_news(clue, stuck) for clue in group)]
        doubts = {
            group: stuck.handed(editor.version([*editor.clues, group])).plainly().doubt
            for group in editor.chance.sample(unused, min(len(unused), _HELPS_TRIED))
        }
        helpful = (group for group in doubts if doubts[group] < stuck.doubt or stuck.done)
        if editor.add(sorted(helpful, key=doubts.__getitem__)):
            return True
    return False


def _is_news(clue: object, stuck: Attempt) -> bool:
    if isinstance(clue, Given):
        return len(stuck.notes.options(stuck.puzzle.board.entries(clue.cell)[0])) > 1
    return not isinstance(clue, Lit) or not stuck.board.hidden.isdisjoint(clue.cells)
