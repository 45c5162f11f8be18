"""Which cells are clear."""

from dataclasses import dataclass

from skerry.geometry import Cell
from skerry.model.answer import DIGITS, NUMBERS, VOID, Answer


@dataclass(frozen=True)
class Trigger:
    """Once all the `when` cells hold their correct digits, the `clear` cells are clear."""

    when: tuple[Cell, ...]
    clear: tuple[Cell, ...]


@dataclass(frozen=True)
class Fog:
    lit: tuple[Cell, ...] = ()
    numbers: bool = False
    """Whether a correct void number clears fog like a digit."""
    triggers: tuple[Trigger, ...] | None = None
    """If given, these replace the rule that a correct digit clears its 3x3."""

    def cleared_by(self, answer: Answer, solution: Answer, givens: frozenset[Cell]) -> frozenset[Cell]:
        """The cells that are clear for a player who has entered this answer."""
        correct = {c for c, d in answer[DIGITS].items() if d != VOID and solution[DIGITS].get(c) == d}
        if self.numbers:
            correct |= {c for c, n in answer[NUMBERS].items() if n and solution[NUMBERS].get(c) == n}
        clear = set(self.lit)
        if self.triggers is not None:
            # A given in sight is as good as typed, so one trigger may set off the next.
            while (
                more := {
                    c for t in self.triggers if set(t.when) <= correct | (givens & clear) for c in t.clear
                }
                - clear
            ):
                clear |= more
            return frozenset(clear)
        # Typing a given onto its own cell clears that cell alone, as in SudokuPad.
        return frozenset(clear.union(correct, *map(answer.grid.touching, correct - givens)))

    def words(self) -> str:
        entry = "digit or void number" if self.numbers else "digit"
        effect = (
            "clears its own cell and the eight around it" if self.triggers is None else "may clear some of it"
        )
        return f"Fog hides part of the grid. A correct {entry} {effect}."
