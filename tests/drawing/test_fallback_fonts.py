"""A character that our fonts lack comes from the machine's, or is warned of."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from support import make

import skerry
from skerry.drawing.system_fonts import FOLDERS
from skerry.formats import write_puzzle
from skerry.web.desk.exports import image

LABELLED = {"twist": {"name": "cat", "clues": ["r1c1"], "label": "猫", "once": "assert True"}}
PUZZLES = [
    make(4, "sudoku", title="猫"),
    make(4, "sudoku", author="猫"),
    make(4, "sudoku", text="A 猫 sleeps here."),
    make(4, "sudoku", LABELLED),
]


def install(folder, character):
    """A font in which that character is a triangle."""
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph(), "sign": pen.glyph()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space", ord(character): "sign"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {"familyName": "Spare", "styleName": "Regular", "fullName": "Spare", "psName": "Spare"}
    )
    builder.setupOS2()
    builder.setupPost()
    folder.mkdir()
    builder.save(folder / "spare.ttf")
    (folder / "broken.ttf").write_text("no font")


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_is_warned_of_until_a_font_has_it(puzzle, suffix, tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDERS, "")
    without, with_font = tmp_path / f"a{suffix}", tmp_path / f"b{suffix}"
    [warning] = skerry.draw(puzzle, without).warnings
    assert "猫 (U+732B)" in warning
    install(tmp_path / "fonts", "猫")
    monkeypatch.setenv(FOLDERS, str(tmp_path / "fonts"))
    assert not skerry.draw(puzzle, with_font).warnings
    assert without.read_bytes() != with_font.read_bytes()


def test_the_warning_comes_with_a_solution_and_on_the_desk_but_not_with_an_svg(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDERS, "")
    puzzle = make(4, "sudoku", title="🦊 ♥\ufe0f")
    assert "has 🦊 (U+1F98A), so" in skerry.draw(puzzle, tmp_path / "a.png", solution=True).warnings[-1]
    assert "U+1F98A" in image(write_puzzle(puzzle), 10, ".pdf", False, True)["warnings"][0]
    assert not skerry.draw(puzzle, tmp_path / "a.svg").warnings
