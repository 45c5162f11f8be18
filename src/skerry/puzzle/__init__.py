"""A grid with its rules, its fog and its solution code."""

from skerry.puzzle.code import CodeLine
from skerry.puzzle.fog import Fog, Trigger
from skerry.puzzle.puzzle import Puzzle

__all__ = ["CodeLine", "Fog", "Puzzle", "Trigger"]
