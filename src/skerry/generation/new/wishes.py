"""Building a solved grid wish by wish, as a setter does."""

from collections.abc import Iterable
from random import Random

from skerry.engine.search import Search, TooHard
from skerry.logic import BoolExpr, State, equal
from skerry.model import Board

_CONFLICTS = 400
"""A wish that takes more would leave too little freedom for the later ones."""


class Wishes:
    """A grid that keeps the rules and every wish granted so far."""

    def __init__(self, board: Board, search: Search, chance: Random) -> None:
        self._board, self._search, self._chance = board, search, chance
        self.state = State({})
        self.shuffle()

    def shuffle(self) -> None:
        """Draw anew whatever no wish has settled."""
        self._search.prefer(equal(var, self._chance.choice(var.values)) for var in self._board.deciding)
        self.state = self._search.find() or self.state

    def grant(self, claims: Iterable[BoolExpr]) -> bool:
        """Make these hold from now on, unless the rules or earlier wishes stand in the way."""
        wanted = list(claims)
        if not all(self.state.truth(claim) for claim in wanted):
            try:
                if (found := self._search.find(wanted, _CONFLICTS)) is None:
                    return False
            except TooHard:
                return False
            self.state = found
        for claim in wanted:
            self._search.require(claim)
        return True
