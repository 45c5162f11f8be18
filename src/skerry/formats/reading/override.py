"""Reading a link under a named ruleset, whose own wording stands in for the setter's."""

from dataclasses import replace

from skerry.formats.builder import ODD_REGIONS
from skerry.formats.importing import Import
from skerry.formats.reading import framing
from skerry.formats.reading.marks import figures
from skerry.formats.reading.prose.hearing import read_prose
from skerry.formats.reading.reader import read_sheet
from skerry.formats.reading.sheet import Sheet
from skerry.geometry import listed, notation
from skerry.model import Puzzle
from skerry.rulesets import RULESETS, part_of

_ANSWERED = (ODD_REGIONS, "The setter hid ")
"""The warnings that a ruleset answers: it explains the odd regions and what is only drawn."""


def as_ruleset(puzzle: Puzzle, name: str, imp: Import) -> Puzzle:
    """A mark that the ruleset does not explain stays a drawing, which warns of itself."""
    ruleset = part_of(notation.read_choice(name, RULESETS, "ruleset"), "reading")
    if not puzzle.board.features.isdisjoint({"voids", "shading"}):
        # Only our own files can state these, and they need no second reading.
        return puzzle
    imp.warnings[:] = [warning for warning in imp.warnings if not warning.startswith(_ANSWERED)]
    prose = read_prose(ruleset.WORDING)
    for own in read_prose(puzzle.text).claims if imp.prose else ():
        # The link's own words may give other sizes.
        for claim in prose.claims:
            if own.rule == claim.rule and own.statement.whole and not own.statement.on:
                claim.text, claim.arguments = own.text + own.added, claim.arguments | own.arguments

    sheet = Sheet.of(puzzle, imp)
    sheet.print_outside_clues()
    window = framing.boxed_window(sheet) if any(claim.rule == "sudoku" for claim in prose.claims) else None
    # A padded grid often keeps the regions that its editor made for the larger size.
    if window is None or any(found[0] in window for s in sheet.shapes if (found := figures.number(s))):
        entered = {cell for cell, value in sheet.solution.items() if value > 0} - sheet.givens.keys()
        # Some editors take no solution with gaps, so the padding may hold anything.
        is_full = len(entered) + len(sheet.givens) >= len(sheet.grid.cells)
        window = framing.numbered_window(sheet, ruleset.SIDES, () if is_full else entered)
    sheet.crop(window)
    if sum(map(len, sheet.regions)) != len(sheet.grid.cells) and not ruleset.PLACES_BOXES:
        sheet.regions, sheet.houses = [], []
    sheet.digits = range(1, sheet.grid.width + 1)

    made = ruleset.finish(read_sheet(puzzle, sheet, prose, lenient=True))
    stated = (rule for rule in made.reading.stated if "boxes" not in rule.provides and rule.name != "latin")
    if others := sorted({f"'{rule.title}'" for rule in stated}):
        imp.warn(f"The link also has {listed(others)}, which {name} lacks; it keeps its usual meaning.")
    return replace(made, reading=replace(made.reading, overridden=True))  # type: ignore[no-any-return]
