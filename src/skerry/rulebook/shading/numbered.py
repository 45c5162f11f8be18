"""Clues for the size and the sum of an island, as in a numbered nurikabe."""

from skerry.model import Board
from skerry.rulebook.regions.group_clues import CluesPerGroup, GroupSize, GroupSum, OfGroups
from skerry.rulebook.regions.grouping import Grouping
from skerry.rulebook.shading import wordings
from skerry.rulebook.shading.layer import land


class OfIslands(OfGroups):
    group = "island"
    needs = frozenset({"shading"})

    def groups(self, board: Board) -> Grouping:
        return Grouping(self.group, land(board))


class IslandSize(OfIslands, GroupSize):
    name = "island-size"
    stated = (wordings.NUMBERED, wordings.ISLANDS)
    sentence = "A circled digit, or a number in the corner of a cell, is on an island and counts its cells."
    noun = "island's size"


class IslandTotal(OfIslands, GroupSum):
    name = "island-total"
    sentence = "A number in a teal frame is on an island, and is the sum of the digits on it."
    noun = "island's sum"


class IslandClues(OfIslands, CluesPerGroup):
    name = "island-clues"
    sentence = "Each island holds exactly one, at least one or at most one clue for its size or its sum."
