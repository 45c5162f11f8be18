"""A picture as PNG."""

import math
from tempfile import TemporaryDirectory

from skerry.drawing import fonts, palette
from skerry.drawing.page import laid_out
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import Text
from skerry.drawing.svg import CELL, page_svg

_MOST_PIXELS = 20_000_000


def to_png(picture: Picture) -> bytes:
    """At twice the size of the SVG, or less if that would be huge."""
    import resvg_py

    page = laid_out(picture)
    zoom = min(2, math.sqrt(_MOST_PIXELS / (page.width * page.height)) / CELL)
    # The machine's own fonts are a last resort, since they make the output depend on the machine.
    covered = all(fonts.font_for(c) for shape in page.shapes if isinstance(shape, Text) for c in shape.text)
    with TemporaryDirectory() as folder:
        files = fonts.font_files(page.shapes, folder)
        png = resvg_py.svg_to_bytes(
            page_svg(page, {font: font.family for font in files}),
            background=palette.WHITE,
            skip_system_fonts=covered,
            font_files=list(files.values()),
            zoom=zoom,
        )
    return bytes(png)
