"""A picture as a one-page vector PDF, with text that can be searched and copied."""

from datetime import UTC, datetime

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle

from skerry.drawing import fonts, palette
from skerry.drawing.page import laid_out
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import DASHES, Circle, Path, Text
from skerry.drawing.spacing import moved
from skerry.drawing.typesetting import printable

_CELL = 45
"""The side of a cell in points, at which an 11x11 is about as wide as a sheet of A4."""


def to_pdf(picture: Picture) -> bytes:
    page = laid_out(picture)
    shapes = [fonts.covered(moved(shape, -page.left, -page.top)) for shape in page.shapes]
    pdf = FPDF(unit=_CELL, format=(page.width, page.height))
    # A fixed date makes the same picture the same file.
    pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
    # Otherwise `{nb}` in a title would become the number of pages.
    pdf.alias_nb_pages("")
    pdf.set_title(printable(picture.title[:200]))
    pdf.set_author(printable(picture.author[:200]))
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    pdf.add_page()
    with fonts.scratch_folder() as folder:
        files = fonts.font_files(shapes, folder)
        for font, file in files.items():
            pdf.add_font(font.key, fname=file)
        pdf.set_fallback_fonts([font.key for font in files if font not in (fonts.REGULAR, fonts.BOLD)])
        pdf.set_text_shaping(True)
        for shape in shapes:
            if isinstance(shape, Text):
                _write(pdf, shape)
            elif shape.stroke or shape.fill:
                _paint(pdf, shape)
        return bytes(pdf.output())


def _write(pdf: FPDF, text: Text) -> None:
    pdf.set_font((fonts.BOLD if text.bold else fonts.REGULAR).key, size=text.size * _CELL)
    pdf.set_text_color(text.colour)
    # The library sets the baseline 0.3 of the size below the middle of a cell of text.
    pdf.x, pdf.y = fonts.start(text), text.at.y + (fonts.MIDLINE - 0.3 - 0.5) * text.size
    # Without a context of its own, a fallback font at the end of one line would spoil the next.
    with pdf.local_context():
        pdf.cell(w=1, h=text.size, text=text.text)


def _paint(pdf: FPDF, shape: Path | Circle) -> None:
    style = ("D" if shape.stroke else "") + ("F" if shape.fill else "")
    closed = isinstance(shape, Path) and shape.closed
    with pdf.local_context(
        draw_color=shape.stroke or palette.BLACK,
        fill_color=shape.fill or palette.BLACK,
        line_width=shape.width,
        stroke_cap_style=StrokeCapStyle.ROUND,
        stroke_join_style=StrokeJoinStyle.MITER if closed else StrokeJoinStyle.ROUND,
    ):
        if isinstance(shape, Circle):
            pdf.circle(shape.centre.x, shape.centre.y, shape.radius, style)
            return
        if shape.dashed:
            pdf.set_dash_pattern(*DASHES)
        pdf.polyline(list(shape.points), polygon=closed, style=style)
