"""The templates that have a name. Each is general rules with no clue, and the kinds of clue that suit it."""

from skerry.rulesets import RULESETS, Template


def _rules(names: str) -> dict[int, str]:
    return dict.fromkeys((6, 9), f"rules: [{names}]")


_PEAKS = """\
rules:
  - sudoku
  - twist:
      name: peak
      text: A digit in a square is larger than each digit beside it.
      draw: square
      each: |
        for near in neighbours(cell):
            assert digit(cell) > digit(near)"""

TEMPLATES = {
    **RULESETS,
    "classic": Template("Classic sudoku", _rules("sudoku"), "givens"),
    "killer": Template("Killer", _rules("sudoku"), "cage"),
    "anti-knight": Template(
        "Anti-knight with thermometers and dots", _rules("sudoku, anti-knight"), "thermo,white-dot,black-dot"
    ),
    "yin-yang": Template(
        "Yin-yang with island sums", _rules("sudoku, yin-yang"), "island-sum,givens,shaded,unshaded"
    ),
    "doublers": Template("Doublers with cages and arrows", _rules("sudoku, doublers"), "cage,arrow,givens"),
    "chaos": Template(
        "Chaos construction", _rules("latin, chaos-construction"), "chaos-arrow,border,no-border,givens"
    ),
    "loop": Template(
        "Whispering loop",
        {
            size: f"rules: [sudoku, loop: {{touch: never, as: {{whisper: {{gap: {gap}}}}}}}]"
            for size, gap in ((6, 3), (9, 4))
        },
        "on-loop,off-loop,givens",
    ),
    "peaks": Template("Peaks, a twist", dict.fromkeys((6, 9), _PEAKS), "peak,givens"),
    "fog": Template(
        "Thermometers and dots in fog",
        dict.fromkeys((6, 9), "rules: [sudoku]\nfog: {}"),
        "thermo,white-dot,black-dot,givens",
    ),
}
