"""Making a solve harder, by removing a clue or by putting weaker ones in its place."""

from collections.abc import Iterator, Sequence
from itertools import islice

from skerry.generation.graded.editing import Editor
from skerry.generation.graded.pool import Group, claim_of
from skerry.generation.graded.tester import PLAIN, Attempt, Reach

_WEIGHED, _EXCHANGES, _IN_ITS_PLACE = 24, 2, 2
"""For each clue that is tried: how many others are weighed, the exchanges tried, and the most in one."""


class Hardening:
    def __init__(self, editor: Editor, reach: Reach) -> None:
        self._editor, self._reach = editor, reach
        self._turns = islice(self._in_turn(), editor.level.tries)
        self._changed = True

    def until(self, wanted: float) -> bool:
        """Go on until the tester's steps have this much strain, and say whether any clue changed."""
        editor, before = self._editor, self._editor.clues
        while editor.strain < wanted and (group := next(self._turns, None)):
            editor.budget.report(f"{len(editor.clues)} clues; looking for a harder way")
            if group in editor.clues and group not in editor.pinned and editor.spared([group]):
                self._changed |= self._weakened(group)
        return editor.clues is not before

    def _in_turn(self) -> Iterator[Group]:
        editor = self._editor
        while self._changed:
            self._changed = False
            for tier in editor.tiers():
                yield from editor.chance.sample(tier, len(tier))
            # With nothing to put in its place, a clue that was needed stays so.
            self._changed &= editor.layout.pool is not None

    def _weakened(self, group: Group) -> bool:
        editor = self._editor
        rest = [other for other in editor.clues if other != group]
        if editor.layout.pool is None and editor.another(rest):
            return False
        stuck = editor.attempt(rest, PLAIN)
        for added in [[]] if stuck.done else islice(self._exchanges(group, rest, stuck), _EXCHANGES):
            attempt = stuck.handed(editor.version(clues := [*rest, *added]))
            if editor.opens_by(editor.opening, clues) and attempt.go_on(self._reach).done:
                gained = editor.strain_of(steps := attempt.learn()) - editor.strain
                if gained > 0 or (gained == 0 and not added):
                    editor.accept(clues, steps)
                    return True
        return False

    def _exchanges(self, group: Group, rest: Sequence[Group], stuck: Attempt) -> Iterator[list[Group]]:
        """What could stand in for a clue and leave one solution: nothing, or else the weakest others."""
        editor, supply = self._editor, self._editor.supply
        if (first := editor.another(rest)) is None:
            yield []
        others = [other for other in islice(editor.promising(stuck, rest), _WEIGHED) if other != group]
        others.sort(key=lambda other: stuck.gain(claim_of(other, supply)))
        while others:
            added, another = list[Group](), first
            while len(added) < _IN_ITS_PLACE and (another or not added):
                breaking = (g for g in others if not (another and another.truth(claim_of(g, supply))))
                if (other := next((g for g in breaking if not editor.crowded_by(g, added)), None)) is None:
                    break
                others.remove(other)
                another = editor.another([*rest, *(added := [*added, other])])
            if not added:
                return
            if another is None:
                yield added
