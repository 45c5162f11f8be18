"""The shapes that `skerry draw` gives each kind of entry in r1c1, for the page to move about."""

from collections.abc import Iterable
from dataclasses import replace

from skerry.drawing import marks
from skerry.drawing.marks import play
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell, Grid
from skerry.model import DIGITS, Answer, Fact, Layer, Puzzle, entries
from skerry.model.digits import VOID
from skerry.model.flags import Flags
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.placed_boxes import BOXES
from skerry.rulebook.deconstruction.voids import brackets
from skerry.rulebook.shading.layer import SHADING
from skerry.web.play.sight import Json
from skerry.web.shapes import shape_json

_CELL = Cell(1, 1)


def stamps(view: Puzzle) -> Json:
    """`entries` by layer and value; `grounds` by shade, void and fog, since those share a cell's room."""
    written = {
        name: {value: _drawn(view, [Fact(_CELL, name, value)]) for value in _enterable(layer)}
        for name, layer in view.layers.items()
        if name not in (SHADING, BOXES)
    }
    if BOXES in view.layers:
        written[BOXES] = {1: _json(marks.outline(view.board.boxes[0].cells))}
    grounds = {}
    for shade in (None, 0, 1) if SHADING in view.layers else (None,):
        for void in (False, True) if view.board.has_voids else (False,):
            facts = [] if shade is None else [Fact(_CELL, SHADING, shade)]
            facts += [Fact(_CELL, DIGITS, VOID)] * void
            for fogged in (False, True) if facts else ():
                name = f"{'-' if shade is None else shade} {int(void)} {int(fogged)}"
                grounds[name] = _drawn(view, facts, fogged)
    return {
        "entries": written,
        "grounds": grounds,
        "in_box": _json(brackets(_CELL)),
        "fog": _json(play.fog(_CELL, streaked=False)),
        "mist": _json(play.fog(_CELL, streaked=True)),
    }


def tools(view: Puzzle) -> list[Json]:
    """What can be entered in each layer. A void number may be written anywhere: a line may be hidden."""
    return [
        {
            "layer": name,
            "values": _enterable(layer),
            "flag": isinstance(layer, Flags),
            "words": getattr(layer, "words", ()),
            "cells": [str(cell) for cell in (view.grid.cells if name == NUMBERS else layer.places)],
        }
        for name, layer in view.layers.items()
    ]


def _enterable(layer: Layer[Cell]) -> list[int]:
    """Without the void, which has a button of its own, and the 0 that stands for no number."""
    return [value for value in layer.written_values if value != layer.blank]


def _drawn(view: Puzzle, facts: list[Fact], fogged: bool = False) -> list[Json]:
    # A second cell that stays undecided makes it a partial answer, in which "no" is drawn too.
    layers = {name: replace(layer, places=(_CELL, Cell(1, 2))) for name, layer in view.layers.items()}
    answer = Answer(Grid(1, 2), layers).with_facts(facts)
    fog = play.fog(_CELL, streaked=False)
    return _json(s for s in entries.entered(answer, [], [], {_CELL} if fogged else set()) if s not in fog)


def _json(shapes: Iterable[Shape]) -> list[Json]:
    return [shape_json(shape) for shape in shapes]
