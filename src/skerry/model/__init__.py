"""What a puzzle is made of: layers, rules, the board that joins them, and fog."""

from skerry.logic import Fact
from skerry.model.answer import BOXES, DIGITS, NUMBERS, SHADING, VOID, Answer, Form, Layer
from skerry.model.board import Board
from skerry.model.code import CodeLine
from skerry.model.fog import Fog, Trigger
from skerry.model.puzzle import Puzzle
from skerry.model.rule import Box, Rule
