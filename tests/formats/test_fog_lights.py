"""Fog starts alike, however each editor spells it."""

import pytest
from links_support import fpuzzle, maker

import skerry
from skerry.geometry import named

PAD = {"cells": [[{}] * 4] * 4}
TRIGGER = {"trigger": {"type": "cellvalue", "cell": "r1c4"}, "effect": {"type": "foglight", "cells": "R4C4"}}
CAGES = {
    "scl": lambda label: PAD | {"cages": [{"cells": [[3, 3]], "value": label}]},
    "f-puzzles cosmetic": lambda label: fpuzzle(cage=[{"cells": ["R4C4"], "value": label}]),
    "f-puzzles killer": lambda label: fpuzzle(killercage=[{"cells": ["R4C4"], "value": label}]),
    "SudokuMaker cosmetic": lambda label: maker({"type": 2001, "cages": [{"cells": [15], "value": label}]}),
    "SudokuMaker killer": lambda label: maker({"type": 301, "cages": [{"cells": [15], "value": label}]}),
}


@pytest.mark.parametrize("editor", CAGES)
@pytest.mark.parametrize(
    ("label", "lit"),
    [
        *((label, "r4c4") for label in ("FOGLIGHT", "foglight", "FogLight")),
        *((label, "r3c3 r3c4 r4c3 r4c4") for label in ("FOW", "fow")),
        *((label, "r1c1 r1c2 r4c4") for label in ("FOGLIGHT: R1C1R1C2", "foglight:r1c1-r1c2")),
    ],
)
def test_a_cage_that_is_a_light(editor, label, lit):
    puzzle = skerry.load(CAGES[editor](label))
    assert named(puzzle.fog.lit) == lit
    assert not {"cage", "drawing"} & {rule.name for rule in puzzle.rules}


@pytest.mark.parametrize(
    "data",
    [
        CAGES["f-puzzles cosmetic"]("foglight: r1c1r1c2"),
        fpuzzle(metadata={"foglight": "r1c1 r1c2"}),
        fpuzzle(cage=[{"cells": ["R1C1", "R1C2"]}], text=[{"cells": ["R1C1"], "value": "FOGLIGHT"}]),
        PAD | {"metadata": {"foglight": "R1C1R1C2"}},
        PAD | {"cages": [{"value": "foglight: r1c1r1c2"}]},
        PAD
        | {"cages": [{"cells": [[0, 1], [0, 0]]}], "overlays": [{"center": [0.2, 0.3], "text": "FOGLIGHT"}]},
    ],
)
def test_other_spellings(data):
    assert named(skerry.load(data).fog.lit) == "r1c1 r1c2"


LABELLED = {"triggers": [{"label": "A", "cells": [3]}], "effects": [{"label": "A", "cells": [15]}]}


@pytest.mark.parametrize(
    "data",
    [PAD | {"triggereffect": [TRIGGER]}, fpuzzle(triggereffect=[TRIGGER]), maker({"type": 4001, **LABELLED})],
)
def test_triggers_alone_turn_the_fog_on(data):
    fog = skerry.load(data).fog
    assert (fog.lit, [(named(t.when), named(t.clear)) for t in fog.triggers]) == ((), [("r1c4", "r4c4")])


@pytest.mark.parametrize(
    "data",
    [
        fpuzzle(foglight=["R4C4"], triggereffect=[]),
        maker({"type": 4000, "cells": [15]}, {"type": 4001}),
        maker({"type": 4000, "cells": [15]}, {"type": 4001, **LABELLED}),
    ],
)
def test_without_a_trigger_a_digit_clears_its_3x3(data):
    assert skerry.load(data).fog.triggers is None
