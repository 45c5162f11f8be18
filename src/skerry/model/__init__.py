"""What a puzzle is made of: layers, rules, the board that joins them, and fog."""

from skerry.logic import Fact
from skerry.model.answer import Answer
from skerry.model.board import Board
from skerry.model.code import CodeLine
from skerry.model.digits import DIGITS
from skerry.model.fog import Fog, Trigger
from skerry.model.layer import Button, Layer, Tile, Tool
from skerry.model.puzzle import Puzzle
from skerry.model.rule import Box, Rule
