"""Small tags in the cells, for the layers of an answer that have no look of their own."""

from collections.abc import Iterator, Mapping

from skerry.drawing.marks import play
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell
from skerry.model.answer import BOXES, DIGITS, NUMBERS, SHADING, Answer, Form, Layer, known


def shapes(answer: Answer) -> Iterator[Shape]:
    for place, (layer, tag) in enumerate(_letters(answer.layers).items()):
        values = _values(answer, layer)
        tag_zeros = not _zero_is_blank(answer, layer, values)
        for cell, value in values.items():
            if not _is_flag(layer) and (value or tag_zeros):
                yield from play.badge(cell, f"{tag}{value}", place, faint=True)
            elif value:
                yield from play.badge(cell, tag, place)
            elif tag_zeros:
                yield from play.badge(cell, f"no {tag}", place, faint=True)


def key(answer: Answer) -> Iterator[str]:
    """A sentence for each layer that is tagged."""
    for layer, tag in _letters(answer.layers).items():
        values = _values(answer, layer)
        if values and _is_flag(layer):
            yield f"A tag {tag} marks {layer.name}."
        elif values:
            blanks = 0 in values.values() and _zero_is_blank(answer, layer, values)
            yield f"A tag {tag} gives {layer.name}{', which is 0 where there is none' * blanks}."


def _values(answer: Answer, layer: Layer) -> dict[Cell, int]:
    return {cell: value for cell in layer.cells if (value := known(answer, layer.name, cell)) is not None}


def _zero_is_blank(answer: Answer, layer: Layer, values: Mapping[Cell, int]) -> bool:
    """A 0 needs a tag only where it must be told from "not decided", or from a cell outside the layer."""
    whole = layer.cells if _is_flag(layer) else answer.grid.cells
    return layer.form is Form.SPARSE or len(values) == len(whole)


def _is_flag(layer: Layer) -> bool:
    return layer.form in (Form.FLAGS, Form.MARKS)


def _letters(layers: Mapping[str, Layer]) -> dict[Layer, str]:
    """A letter for each layer: its initial, unless another has taken that."""
    tags: dict[Layer, str] = {}
    for name, layer in layers.items():
        if name not in (DIGITS, SHADING, BOXES, NUMBERS):
            letters = (c for c in name.upper() + "ABCDEFGHJKLMNPQRSTUVWXYZ" if c.isalpha())
            tags[layer] = next((letter for letter in letters if letter not in tags.values()), name)
    return tags
