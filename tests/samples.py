"""Random arguments for any rule, drawn from the kinds that it declares."""

import json
from dataclasses import MISSING

import yaml
from support import SMALL_BOXES

from skerry.errors import InputError
from skerry.formats import read_puzzle
from skerry.geometry import Grid, named
from skerry.model import arguments
from skerry.model.catalogue import catalogue
from skerry.rulebook.cages.equations import Weights
from skerry.rulebook.combinators.either import Options
from skerry.rulebook.combinators.extra_cells import LayeredClue, LayerName
from skerry.rulebook.lines.digit_groups import DigitGroups
from skerry.rulebook.lines.tables import Machine, PairTable
from skerry.rulebook.marks import sketches
from skerry.rulebook.paths.along import LineRules
from skerry.rulebook.paths.arguments import LineName, Teleports
from skerry.rulebook.paths.japanese_sums import Sums
from skerry.rulebook.paths.several import GivenEnds
from skerry.rulebook.paths.walls import Spots, Walls
from skerry.rulebook.regions.chaos_clues import Ways
from skerry.rulebook.regions.polyominoes import Shapes
from skerry.rulebook.values.cipher import Capitals
from skerry.rulebook.whole_clues import CellGroups

HOSTS = [
    (4, ["sudoku"], {}),
    (4, ["sudoku"], {"digits": "0-3"}),
    (4, ["sudoku", "nurikabe"], {}),
    (4, ["sudoku", "shading", "island-distinct"], {}),
    (3, ["latin", "shading"], {}),
    (5, [SMALL_BOXES], {}),
    (4, [{"deconstruction": {"box": "2x2", "count": 2}}, "shading"], {"digits": "0-3"}),
    (4, [{"deconstruction": {"box": "1x3", "count": 3}}, "void-x-sums", {"arrow": "r2c2 r2c3"}], {}),
    (5, [SMALL_BOXES, "void-x-sums", {"thermo": "r1c1 r1c2"}, {"thermo": "r5c5"}, {"thermo": "r3c3"}], {}),
    (3, [], {"digits": "1-3"}),
    (4, [], {"digits": "1-4"}),
    *((4, ["sudoku", name], {}) for name in ("doublers", "negators")),
]
DIVIDED = [
    (4, ["latin", "chaos-construction"], {}),
    (3, ["latin", "chaos-construction"], {"digits": "0-3"}),
    (4, ["sudoku", "fillomino"], {}),
    (3, ["latin", {"tiling": {"shapes": "I2 L3", "gaps": True}}], {}),
    (3, ["latin", "division", {"region-size": "r1c1 r2c2 r2c3 r3c1"}], {}),
]
LOOPS = [(3, ["latin", "loop"], {}), (4, ["sudoku", "loop"], {})]
PATHS = [(3, ["latin", {"path": {"from": "r1c1", "diagonal": True}}], {}), (4, ["sudoku", "path"], {})]
OWN_HOSTS = {
    "schroedinger": [(4, ["sudoku"], {}), (3, ["latin"], {"digits": "1-4"}), (3, [], {})],
    "letters": [(4, ["sudoku", {"cipher": "ABC"}], {}), (5, [SMALL_BOXES, {"cipher": "ABC"}], {})],
    "island-clues": [(4, ["sudoku", "nurikabe", {"island-size": "r1c2 r4c3"}], {}), HOSTS[4]],
    "region-clues": [(3, ["latin", "division", {"region-size": "r1c1 r2c2 r2c3 r3c1"}], {}), *DIVIDED[1:3]],
    "star": [(4, ["sudoku", {"stars": {"count": 3, "touch": True}}], {})],
    **dict.fromkeys(("wall", "door", "maze"), LOOPS + PATHS),
    **dict.fromkeys(("on-loop", "off-loop"), LOOPS),
    "japanese-sums": [*LOOPS, HOSTS[4], HOSTS[6]],
    **dict.fromkeys(("on-path", "off-path", "path-end"), PATHS),
    **dict.fromkeys(("loop", "path", "paths"), (HOSTS[0], HOSTS[4], HOSTS[5], HOSTS[-1], DIVIDED[0])),
    "chaos-construction": [(4, ["latin"], {}), (3, ["latin"], {"digits": "0-3"})],
    "doppelganger": [(4, ["latin"], {"digits": "0-4"}), (4, ["sudoku"], {"digits": "0-4"})],
    "digit-subset": [(4, ["sudoku"], {"digits": "1-6"}), (3, ["latin"], {"digits": "0-4"}), (3, [], {})],
    "with-layers": [
        (4, [rule, {"extra-cells": {"layer": "spare", "count": 2}}], {}) for rule in ("sudoku", "latin")
    ],
}
"""For the rules that suit none of the usual hosts."""


def walk(rng, grid, length):
    cells = [rng.choice(grid.cells)]
    while len(cells) < length:
        near = grid.touching(cells[-1]) if rng.random() < 0.3 else grid.neighbours(cells[-1])
        fresh = [cell for cell in near if cell not in cells]
        cells.append(rng.choice(fresh if fresh and rng.random() < 0.95 else near))
    return cells


def sample(kind, rng, grid):
    match kind:
        case arguments.Cells():
            return named(walk(rng, grid, rng.randint(kind.least, min(kind.most, kind.least + 4))))
        case arguments.Number():
            return rng.randint(max(kind.least, -1), min(kind.most, rng.choice((3, 8))))
        case arguments.InLieu():
            return sample(kind.kind, rng, grid)
        case arguments.OutsidePlace():
            return f"{rng.choice(('left', 'right', 'top', 'bottom'))} {rng.randint(1, grid.height)}"
        case arguments.BoxShape():
            return rng.choice(("2x2", "1x3", "3x1"))
        case arguments.Digits():
            return [rng.randint(1, 3) for _ in range(rng.randint(1, 3))]
        case DigitGroups():
            return rng.choice(([[1, 2], [3, 4]], [[1], [2], [0, 3]], [[0, 2, 4], [1, 3]]))
        case arguments.RegionMap():
            return "\n".join(" ".join(rng.choice("ABCDEFG.") for _ in row) for row in grid.rows)
        case sketches.Marks():
            line = named(walk(rng, grid, 4))
            return [{"line": line}, {"polygon": line, "fill": "red"}, {"text": "A", "at": "r0.5c2"}]
        case CellGroups():
            return [named(walk(rng, grid, rng.randint(1, 2))) for _ in range(rng.randint(kind.least, 2))]
        case Weights():
            return [rng.choice((1, 1, 2, -1)) for _ in range(rng.randint(1, 3))]
        case PairTable():
            return "; ".join(f"{a} > {b}" for a in range(5) for b in range(5) if rng.random() < 0.6)
        case Machine():
            return "start 0; accept 0 2; 0: 1 2 > 1, 2 3 - > 0; 1: 0 3 4 > 2, - > 0; 2: 1 - > 2"
        case Capitals():
            return "".join(rng.choices("ABC", k=rng.randint(1, 3)))
        case arguments.Words():
            return rng.choice(("[12]+3?.?", "(1|23)*.", ".*2.*"))
        case Options():
            return [
                sample_item("thermo", rng, grid),
                [sample_item(name, rng, grid) for name in ("x-sum", "odd")],
            ]
        case Shapes():
            return rng.choice(("rectangles", "dominoes", "I2 L3 O1", "T4 L4 L4 S4", ["XX/X.", {"bar": "XX"}]))
        case Ways():
            return rng.sample(("up", "left", "down", "down-right"), 2)
        case LineRules():
            return rng.choice(("renban", "nabner", "slow-thermo", "modular", {"whisper": {"gap": 2}}))
        case LineName():
            return rng.choice(("loop", "path"))
        case Sums():
            return rng.choice(("3", "? *", "* 3 *", "<4 ?", "*"))
        case arguments.Span():
            return rng.choice(("2-6", "4-8", 4))
        case Teleports():
            return [named(rng.sample(grid.cells, 2))]
        case GivenEnds():
            a, b, c = map(str, rng.sample(grid.cells, 3))
            return [{"from": a, "to": b}, {"to": c}][rng.randint(0, 1) :]
        case Walls():
            return [f"r0.5c1.5 r{(row := rng.randint(1, 2))}.5c1.5 r{row}.5c2.5"]
        case Spots():
            return f"r{rng.randint(1, 2)}.5c{rng.randint(1, 2)}.5"
        case LayerName():
            return "spare"
        case LayeredClue():
            return {
                rng.choice(
                    ("thermo", "arrow", "renban")
                ): f"spare.r1c2 {named(walk(rng, grid, 1))} spare.r1c1"
            }
        case arguments.Colour():
            return "#336699"
        case arguments.Flag():
            return rng.random() < 0.5
        case arguments.Choice():
            return rng.choice(kind.words)
    return None


def _from_example(name, key):
    """An argument of a kind that is not known here is taken from the rule's own example."""
    example = yaml.safe_load(catalogue()[name].example)
    assert isinstance(example, dict) and key in example, f"give '{key}' in the example of '{name}'"
    return example[key]


def _in_doubt(name, rng, grid):
    """The arguments of these rules must suit each other."""
    clues = [sample_item(kind, rng, grid) for kind in rng.sample(("thermo", "x-sum", "odd", "white-dot"), 2)]
    kinds = rng.choice(
        (["renban", "thermo"], ["white-dot", "black-dot"], [{"whisper": {"gap": 2}}, "renban"])
    )
    places = [named(walk(rng, grid, 2 if "white-dot" in kinds else 3)) for _ in range(2)]
    hidden = {"clue": rng.choice(("thermo", "renban", {"cage": {"sum": 5}})), "size": rng.choice((2, "2-3"))}
    return {
        "not": clues,
        "liars": {"clues": clues, "count": rng.choice((1, "0-1", 2))},
        "ambiguous": {"kinds": kinds, "clues": places, "match": rng.choice(("any", "same", "different"))},
        "hidden": hidden | {"from": named(walk(rng, grid, 1))},
    }[name]


def sample_item(name, rng, grid):
    if name in ("not", "liars", "ambiguous", "hidden"):
        return {name: _in_doubt(name, rng, grid)}
    if name == "magic-square":
        side = rng.choice((1, 2, 3, 3, 3))
        return {name: {"cells": named(rng.choice(grid.blocks(side, side)))}}
    declared = arguments.declared(catalogue()[name]).items()
    given = {
        key: sample(kind, rng, grid)
        for key, (_, kind, d) in declared
        if d is MISSING or rng.random() < (0.25 if isinstance(kind, arguments.InLieu) else 0.6)
    }
    return {name: {key: _from_example(name, key) if raw is None else raw for key, raw in given.items()}}


def kind_of(item):
    return catalogue()[item if isinstance(item, str) else next(iter(item))]


def sample_puzzles(name, rng, each=1):
    """Small puzzles that hold this rule, on every kind of board on which it makes sense."""
    usual = DIVIDED if "division" in catalogue()[name].needs else HOSTS
    for size, rules, keys in OWN_HOSTS.get(name, usual):
        made = 0
        if not catalogue()[name].needs <= {f for r in rules for f in kind_of(r).provides}:
            continue
        for _ in range(60 * each):
            try:
                item = sample_item(name, rng, Grid(size, size))
                yield read_puzzle(json.dumps({"size": size, "rules": [*rules, item], **keys}))
            except InputError:
                continue
            if (made := made + 1) == each:
                break
