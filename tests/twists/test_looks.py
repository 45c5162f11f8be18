"""What a twist's clues and layers look like."""

import pytest
from twists.helpers import FILLED, twisted

import skerry
from skerry.drawing.shapes import Path, Point, Text
from skerry.formats.native.loose_marks import placed
from skerry.geometry import Cell, Grid
from skerry.model.picture import picture
from skerry.model.reading import MarkGroup
from skerry.twists import TwistClue
from skerry.twists.domains import LAYER_LOOKS
from skerry.twists.looks import LOOKS
from skerry.web.play.glyphs import tools


def painted(clue, **keys):
    puzzle = twisted(clues=[clue], each="pass", **keys)
    [part] = puzzle.board.find(TwistClue)
    return part.painted(puzzle.board)


def test_each_look_is_its_own():
    drawn = {tuple(painted({"cells": "r2c2 r2c3", "n": 3}, draw=look, colour="red")) for look in LOOKS}
    assert len(drawn) == len(LOOKS)


@pytest.mark.parametrize("cells", ["r1c1", "r1c1 r3c3", "r1c1 r1c2 r2c1 r2c2"])
def test_each_look_takes_any_cells(cells):
    assert all(painted({"cells": cells}, draw=look) for look in LOOKS if look not in ("none", "arrows"))


def test_a_list_outside_is_stacked_in_reading_order():
    for side in ("left 2", "right 2"):
        texts = [s for s in painted({"at": side, "runs": [12, "?", "<3"]}) if isinstance(s, Text)]
        assert [text.text for text in sorted(texts, key=lambda text: text.at.x)] == ["12", "?", "<3"]


def test_a_wall_lies_on_the_side_between_its_cells():
    [wall] = painted({"cells": "r1c2 r2c2"}, draw="wall")
    assert set(wall.points) == {Point(1, 1), Point(2, 1)}


def solved(layers, once):
    puzzle = twisted(layers=layers, once=once, givens=FILLED, text="Mine.")
    [solution] = skerry.solve(puzzle).solutions
    bare = picture(puzzle, skerry.solve(twisted(once="pass", givens=FILLED)).solutions[0]).shapes
    drawn = picture(puzzle, solution)
    return puzzle, [shape for shape in drawn.shapes if shape not in bare], drawn.paragraphs[2:]


def test_layers_that_choose_no_look_differ_and_are_explained():
    once = "assert all(wet(c) == dry_land(c) == stars(c) == (c == grid[0]) == depth(c) // 7 for c in grid)"
    layers = {"wet": "flag", "dry_land": "flag", "stars": "flag", "depth": "0-7"}
    _, shapes, captions = solved(layers, once + "\nassert sum(map(depth, grid)) == 7")
    assert [shape.text for shape in shapes if isinstance(shape, Text)] == ["7"]
    assert len(shapes) == 4
    assert captions == (
        "A green circle marks each of the wet cells.",
        "Red marks the dry land cells.",
        "The small blue number in a cell is its depth, and a cell without one has 0.",
    )


def test_borders_part_unlike_neighbours():
    layers = {"bed": {"values": "0-1", "draw": "regions", "text": "Beds."}}
    puzzle, shapes, captions = solved(layers, "assert all(bed(c) == (c == grid[0]) for c in grid)")
    assert {frozenset(s.points) for s in shapes} == {frozenset({(1, 1), end}) for end in ((1, 0), (0, 1))}
    assert captions == ("Beds.",)
    assert skerry.load(skerry.convert(puzzle, "yaml").output).rules == puzzle.rules


@pytest.mark.parametrize("look", LAYER_LOOKS)
@pytest.mark.parametrize("values", ["flag", "0-3"])
def test_a_player_sees_each_entry_differently(look, values):
    puzzle = twisted(layers={"tide": {"values": values, "draw": look}}, once="pass")
    layer, glyphs = puzzle.layers["tide"], tools(puzzle)[-1]["glyphs"]["r1c1"]
    seen = [(glyphs[value], layer.ground(Cell(1, 1), value)) for value in layer.values]
    assert all(any(each) for each in seen)
    assert len(set(map(repr, seen))) == len(seen)


def test_the_head_start_finds_where_small_arrows_point():
    shapes = []
    for tip in (Point(1.9, 0.5), Point(1.2, 0.8)):
        barbs = (Point(tip.x - 0.1, tip.y), tip, Point(tip.x, tip.y - 0.1))
        shapes += [Path((Point(1.5, 0.5), tip), "#000000"), Path(barbs, "#000000")]
    [found] = placed(MarkGroup("shapes", "shape", (), tuple(shapes)), Grid(4, 4))
    assert [place[:2] for place in found.places] == [((Cell(1, 2),), "down-left right")]
    assert found.shapes == tuple(shapes)


def test_the_head_start_places_letters_and_walls():
    wall, stray = (
        Path(points, "#000000") for points in ((Point(1, 0), Point(1, 2)), (Point(0, 0), Point(1, 1)))
    )
    texts = (Text(Point(0.5, 0.5), "A", 0.4), Text(Point(2, 0.5), "B", 0.4), Text(Point(-3, 0), "C", 0.4))
    labels, walls = placed(MarkGroup("shapes", "shape", (), (*texts, wall, stray)), Grid(4, 4))
    assert [(p.label, *map(str, p.cells)) for p in labels.places] == [("A", "r1c1"), ("B", "r1c2", "r1c3")]
    assert [" ".join(map(str, place.cells)) for place in walls.places] == ["r1c1 r1c2", "r2c1 r2c2"]
    assert (walls.name, walls.shapes) == ("2 black walls", (wall,))
