"""What a reader of another tool's format could not carry over, or wants to warn of."""

from dataclasses import dataclass, field, replace

from skerry.errors import InputError
from skerry.grid import listed
from skerry.puzzle import Puzzle

_MOST_NAMED = 12


@dataclass
class Import:
    """Made for one read. The reader goes on past a rule that it lacks, so that all are refused at once."""

    ignore_unsupported: bool = False
    left_out: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    foreign: bool = False
    """Whether another tool's JSON was read, and not our own file."""

    def unsupported(self, name: str) -> None:
        """Note a rule that is left out. `name` stands in a list as it is: `the custom rule 'Doublers'`."""
        self.left_out.append(name)

    def warn(self, sentence: str) -> None:
        self.warnings.append(sentence)

    def finished(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with the warnings as its notes. Raises `InputError` if a rule was left out unasked."""
        notes = [*puzzle.notes, *self.warnings]
        if names := list(dict.fromkeys(self.left_out)):
            if len(names) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
            if not self.ignore_unsupported:
                them = "it" if len(names) == 1 else "them"
                advice = f"add --ignore-unsupported to go on without {them}"
                raise InputError(f"Skerry cannot read {listed(names)}; {advice}")
            notes.insert(0, f"Left out: {listed(names)}. Any verdict is on the remaining rules alone.")
        unexplained = any(rule.name == "drawing" and any(rule.warnings()) for rule in puzzle.rules)
        in_doubt = (
            self.foreign and unexplained and puzzle.solution is not None and not self.ignore_unsupported
        )
        if not (notes or in_doubt):
            return puzzle
        return replace(puzzle, notes=tuple(dict.fromkeys(notes)), in_doubt=in_doubt)
