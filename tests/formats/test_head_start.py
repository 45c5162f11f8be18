"""A link's file leaves only the code of its unknown rules to write."""

from dataclasses import replace

import pytest
import yaml
from reading_support import RINGS, UNREAD, linked

import skerry
from skerry.drawing.shapes import Path, Point, Text
from skerry.geometry import Cell, notation
from skerry.model.reading import MarkGroup, Place


def file_of(*marks, **more):
    return skerry.convert(linked(8, marks=marks, **more), "yaml").output


def rules_in(text):
    return yaml.safe_load(text)["rules"][1:]


def test_a_complete_reading_solves_at_once():
    text = skerry.convert(linked(12), "yaml").output
    assert "#" not in text and skerry.solve(text).verdict == "unique"


def test_marks_become_a_twist_that_is_refused_until_it_has_code():
    text = file_of(RINGS, unread=[UNREAD, "Two\nlines: here."])
    clues = [{"cells": "r3c1"}, {"cells": "r4c1"}]
    twist = {"name": "green-circles", "text": UNREAD, "clues": clues, "draw": "circle", "colour": "green"}
    assert rules_in(text) == [{"twist": twist}]
    assert yaml.safe_load(text)["unread"] == ["Two\nlines: here."] and text.count(UNREAD) == 1
    with pytest.raises(skerry.InputError, match=r"twist 'green-circles'.*`each`.*delete"):
        skerry.solve(text)
    library = {"green-circles": {"once": "assert digit(clues[0].cells[0]) == 2"}}
    assert skerry.solve(text, twists=library).verdict == "unknown"
    assert skerry.solve(file_of(RINGS, unread=[UNREAD]), twists=library).verdict == "multiple"


def test_a_label_is_a_value_and_a_clue_beside_the_grid_has_its_place():
    at = notation.read_outside("left 2", linked(0).grid)
    shapes = (Text(Point(-0.5, 1.5), "12", 0.4),)
    [item] = rules_in(file_of(MarkGroup("1 outside number", "outside", (Place((), "12", at),), shapes)))
    assert item["twist"]["clues"] == [{"at": "left 2", "value": 12}] and item["twist"]["draw"] == "outside"


def test_what_a_twist_cannot_draw_or_place_stays_in_a_drawing():
    star, stray = (Path((Point(0, y), Point(1, y), Point(1, 3)), "#000000") for y in (1.0, 2.0))
    text = file_of(
        MarkGroup("1 black shape", "shape", (Place((Cell(1, 1),), "r9c9"),), (star,)),
        MarkGroup("1 black line", "line", (Place(()),), (stray,)),
    )
    _, unexplained, cosmetic, twist = skerry.load(text).rules
    assert (unexplained.marks, unexplained.cosmetic) == ((stray,), False)
    assert (cosmetic.marks, cosmetic.cosmetic, twist.draw) == ((star,), True, "none")


def test_groups_of_one_name_get_two():
    text = file_of(RINGS, replace(RINGS, name="1 green circles", places=RINGS.places[:1], shapes=()))
    assert [item["twist"]["name"] for item in rules_in(text)] == ["green-circles", "green-circles-2"]


def test_marks_that_were_waived_get_no_twist():
    assert [[*item] for item in rules_in(file_of(RINGS, settled=True))] == [["drawing"]]


@pytest.mark.parametrize(
    ("name", "kind", "cells", "look"),
    [
        ("1 red line", "line", "r1c1 r2c2 r2c3", "line"),
        ("1 red line", "line", "r1c1 r2c2 r4c4", "none"),
        ("1 cage", "cage", "r1c1 r1c2", "cage"),
        ("1 red cage", "cage", "r1c1 r1c2", "cage"),
    ],
)
def test_a_look_is_taken_only_if_it_loses_nothing(name, kind, cells, look):
    place = Place(tuple(notation.read_cells(cells, linked(0).grid)))
    assert skerry.load(file_of(MarkGroup(name, kind, (place,)))).rules[-1].draw == look
