"""What a reader needs to see of a step, or of one link in its chain."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from skerry.analysis.explain.results import Link, Step
from skerry.drawing.marks import play
from skerry.drawing.page import Page, laid_out
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell, Place, cells_at
from skerry.model import DIGITS, Answer, Fact, Layer, Puzzle
from skerry.model.phrases import ranges
from skerry.model.picture import picture


class Open(NamedTuple):
    """The values that a place can still have, where there are several."""

    layer: Layer[Any]
    place: Place
    left: list[int]


@dataclass(frozen=True)
class Moment:
    step: Step
    link: Link | None = None

    @property
    def _told(self) -> Step | Link:
        return self.link or self.step

    @cached_property
    def found(self) -> tuple[Cell, ...]:
        return cells_at(fact.cell for fact in self._told.facts)

    @cached_property
    def focus(self) -> tuple[Cell, ...]:
        """The cells that it reasons about. Most of `because` only tells why a cell lacks a candidate."""
        told = self._told
        cells = {*told.focus, *self.found}
        for reason in told.because[:1]:
            if 2 * len(reason.cells) < len(self.step.answer.grid.cells) and (
                len(told.because) == 1 or len(cells.intersection(reason.cells)) > 1
            ):
                cells.update(reason.cells)
        return tuple(sorted(cells))

    @property
    def highlights(self) -> dict[Cell, str]:
        fails = self.link is not None and not self.link.facts and not self.link.cases
        return dict.fromkeys(self.focus, "fault" if fails else "reason") | dict.fromkeys(self.found, "fact")

    @cached_property
    def position(self) -> Answer:
        """Just before it. Other cells' pencil marks are not kept up to date, so they are left out."""
        shown = self._told.shown or self.step.answer
        wanted = {*self._told.focus, *(() if self.link else cells_at(fact.cell for fact in self.step.uses))}

        def kept(fact: Fact) -> bool:
            settles = shown.known(fact.layer, fact.cell) is not None
            return settles or fact.value == shown.layers[fact.layer].blank or wanted >= set(fact.cell.cells)

        return replace(shown, excluded={}).with_facts(f for f in shown.facts() if not f.holds and kept(f))

    @property
    def supposed(self) -> list[tuple[str, Place]]:
        """The layer and place of each entry that holds only within the supposition."""
        known, position = self.step.shown, self.position
        if self.link is None or known is None:
            return []
        return [
            (name, place)
            for name, layer in position.layers.items()
            for place in dict.fromkeys([*position[name], *position.excluded.get(name, ())])
            if _settled(position, name, place) != _settled(known, name, place)
        ]

    def candidates(self) -> Iterator[Open]:
        position = self.position
        for name, layer in position.layers.items():
            for place in sorted(position.excluded.get(name, ())):
                if len(left := position.left(name, place)) > 1:
                    yield Open(layer, place, left)


def _settled(answer: Answer, name: str, place: Place) -> tuple[int | None, bool]:
    return answer.known(name, place), answer.layers[name].blank in answer.ruled_out(name, place)


def drawn(view: Puzzle, moment: Moment) -> Page:
    """The position before it, with the pencil marks that it relies on, under the fog of this view."""
    position = moment.position
    whole = picture(view, position, fog=False, highlights=moment.highlights, caption=False)
    shapes = [*whole.shapes, *_footnotes(moment)]
    supposed = [(name, place) for name, place in moment.supposed if _shows(position, name, place)]
    unsure = {shape for name, place in supposed for shape in position.layers[name].shapes(position, place)}
    shapes = [play.supposed(shape) if shape in unsure else shape for shape in shapes]
    for cell in cells_at(place for _, place in supposed if len(place.cells) == 1):
        shapes += play.query(cell)
    return laid_out(replace(whole, shapes=tuple(shapes)), caption=False)


def _shows(answer: Answer, name: str, place: Place) -> bool:
    layer, value = answer.layers[name], answer.known(name, place)
    return bool(layer.shapes(answer, place) or (value is not None and layer.ground(place, value)))


def _footnotes(moment: Moment) -> Iterator[Shape]:
    """The candidates that a layer does not draw by itself, one layer's to a cell."""
    notes: dict[Cell, str] = {}
    for layer, place, left in moment.candidates():
        marked = [value for value in layer.values if value != layer.unmarked]
        values = [value for value in marked if value in left]
        undrawn = layer.name != DIGITS and not layer.shapes(moment.position, place)
        if undrawn and len(place.cells) == 1 and values != marked:
            notes.setdefault(place.cells[0], re.sub(", | or ", ",", ranges(values).replace(" to ", "–")))
    for cell, text in notes.items():
        yield from play.footnote(cell, f"({text})")
