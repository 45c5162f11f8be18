"""A picture as PNG."""

import math
from collections.abc import Iterator
from dataclasses import replace

from skerry.drawing import fonts, palette
from skerry.drawing.page import laid_out
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import Point, Shape, Text
from skerry.drawing.svg import CELL, page_svg
from skerry.drawing.typesetting import right_to_left

_MOST_PIXELS = 20_000_000


def to_png(picture: Picture) -> bytes:
    """At twice the size of the SVG, or less if that would be huge."""
    import resvg_py

    page = laid_out(picture)
    page = replace(page, shapes=tuple(part for shape in page.shapes for part in _by_font(shape)))
    zoom = min(2, math.sqrt(_MOST_PIXELS / (page.width * page.height)) / CELL)
    # The machine's own fonts are a last resort, since they make the output depend on the machine.
    covered = all(fonts.font_for(c) for shape in page.shapes if isinstance(shape, Text) for c in shape.text)
    with fonts.scratch_folder() as folder:
        files = fonts.font_files(page.shapes, folder)
        png = resvg_py.svg_to_bytes(
            page_svg(page, {font: font.family for font in files}),
            background=palette.WHITE,
            skip_system_fonts=covered,
            font_files=list(files.values()),
            zoom=zoom,
        )
    return bytes(png)


def _by_font(shape: Shape) -> Iterator[Shape]:
    """Text cut where its font changes. For one rare sign, resvg would change the font of the whole line."""
    if not isinstance(shape, Text) or len(runs := fonts.runs(shape.text, shape.bold)) < 2:
        yield shape
        return
    x = fonts.start(shape)
    backwards = right_to_left(shape.text)
    for _, run in runs[::-1] if backwards else runs:
        # SVG drops the spaces at either end of a text.
        indent = fonts.width(" ", shape.size, shape.bold) * (run[-1 if backwards else 0] == " ")
        yield replace(shape, at=Point(x + indent, shape.at.y), text=run.strip(" "), anchor="start")
        x += fonts.width(run, shape.size, shape.bold)
