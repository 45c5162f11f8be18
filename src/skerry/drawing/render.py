"""A picture as the bytes of a file."""

from skerry.drawing.picture import Picture
from skerry.drawing.png import to_png
from skerry.drawing.svg import to_svg
from skerry.errors import InputError, quoted, suggestion

SUFFIXES = (".svg", ".png", ".pdf")


def render(picture: Picture, suffix: str) -> bytes:
    """The file for a suffix such as `.png`. The same picture always gives the same bytes."""
    match "." + suffix.lower().removeprefix("."):
        case ".svg":
            return to_svg(picture).encode()
        case ".png":
            return to_png(picture)
        case ".pdf":
            from skerry.drawing.pdf import to_pdf

            return to_pdf(picture)
    raise InputError(f"{quoted(suffix)} is not a kind of picture{suggestion('', SUFFIXES)}")
