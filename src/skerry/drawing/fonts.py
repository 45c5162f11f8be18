"""The fonts of every picture. They come from a package, so that no system font is needed."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from skerry.drawing.shapes import ANCHORS, Shape, Text

MIDLINE = 0.335
"""From the middle of a digit down to its baseline, at size 1."""


@dataclass(frozen=True)
class Font:
    key: str
    """Its name in the package `pymupdf-fonts`."""
    family: str
    bold: bool = False

    def has(self, character: str) -> bool:
        return _loaded(self.key).get_nominal_glyph(ord(character)) is not None

    def width(self, text: str) -> float:
        """The length of this text at size 1, with kerning and joined letters."""
        import uharfbuzz

        font, glyphs = _loaded(self.key), uharfbuzz.Buffer()
        glyphs.add_str(text)
        glyphs.guess_segment_properties()
        uharfbuzz.shape(font, glyphs)
        return float(sum(glyph.x_advance for glyph in glyphs.glyph_positions) / font.face.upem)

    def subset(self, characters: Iterable[str]) -> bytes:
        """A font file with these characters alone."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        # The box that stands for a missing character.
        wanted.flags = uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
        wanted.unicode_set.update([ord(character) for character in characters])
        return bytes(uharfbuzz.subset(_loaded(self.key).face, wanted).blob.data)


REGULAR = Font("figo", "FiraGO")
BOLD = Font("figbo", "FiraGO", bold=True)
FALLBACKS = (
    Font("notos", "Noto Sans"),
    Font("symbol2", "Noto Sans Symbols2"),
    Font("symbol1", "Noto Sans Symbols"),
    Font("math", "Noto Sans Math"),
)


@cache
def _loaded(key: str) -> Any:
    import pymupdf_fonts
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(pymupdf_fonts.myfont(key)))


def font_for(character: str, bold: bool = False) -> Font | None:
    """The first font that has this character. None has Chinese, Japanese or Korean."""
    first = BOLD if bold else REGULAR
    if unicodedata.category(character) == "Cf":
        # Joiners and direction marks are invisible and need no glyph.
        return first
    return next((font for font in (first, *FALLBACKS) if font.has(character)), None)


def width(text: str, size: float, bold: bool = False) -> float:
    """How long the text is. A character that no font has counts as a full square, as ideographs are."""
    return size * sum(font.width(run) if font else len(run) for font, run in runs(text, bold))


def runs(text: str, bold: bool = False) -> list[tuple[Font | None, str]]:
    """The stretches of text that are each set in one font."""
    return [(font, "".join(run)) for font, run in groupby(text, lambda c: font_for(c, bold))]


def start(text: Text) -> float:
    """Where a line of text begins on the left."""
    return text.at.x - width(text.text, text.size, text.bold) * ANCHORS[text.anchor]


def subsets(shapes: Iterable[Shape]) -> dict[Font, bytes]:
    """The fonts that these shapes use, in order of preference, each cut down to what is used."""
    used: dict[Font | None, set[str]] = {}
    for character, bold in {(c, s.bold) for s in shapes if isinstance(s, Text) for c in s.text + " "}:
        # The PDF library complains of a font without a space.
        used.setdefault(font_for(character, bold), {" "}).add(character)
    return {font: font.subset(used[font]) for font in (REGULAR, BOLD, *FALLBACKS) if font in used}


def scratch_folder() -> TemporaryDirectory[str]:
    """Windows cannot delete a file that a virus scanner has open, which is no reason to lose a picture."""
    return TemporaryDirectory(prefix="skerry-", ignore_cleanup_errors=True)


def font_files(shapes: Iterable[Shape], folder: str) -> dict[Font, str]:
    """The subsets written into a folder, for libraries that read fonts only from files."""
    files = {}
    for font, data in subsets(shapes).items():
        file = Path(folder, f"{font.key}.otf")
        file.write_bytes(data)
        files[font] = str(file)
    return files
