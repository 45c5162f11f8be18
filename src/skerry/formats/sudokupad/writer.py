"""Publishing any puzzle as a SudokuPad link, drawn from the shapes of its rules."""

import json
from dataclasses import replace
from hashlib import sha256
from urllib.parse import quote

from skerry.drawing.shapes import Shape
from skerry.drawing.spacing import in_margin
from skerry.errors import InputError
from skerry.formats.importing import Import
from skerry.formats.links import lz
from skerry.formats.links.payloads import written_trigger
from skerry.formats.native.puzzle_writer import write_puzzle
from skerry.formats.reading.reader import interpret
from skerry.formats.sudokupad import marks_writer, source
from skerry.formats.sudokupad.marks_writer import Written
from skerry.formats.sudokupad.reader import read
from skerry.formats.sudokupad.values import token
from skerry.geometry import Cell, listed
from skerry.logic import TRUE
from skerry.model import DIGITS, Answer, Board, Fog, Puzzle, Rule
from skerry.model.digits import VOID
from skerry.model.givens import Given
from skerry.model.keys import empty_key
from skerry.model.picture import clue_shapes
from skerry.model.tags import Tagged
from skerry.rulebook.cages.killer import Cage
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.houses.sudoku import Latin
from skerry.rulebook.marks.decoration import Drawing

ADDRESS = "https://sudokupad.app/scl"


def write(puzzle: Puzzle, solution: Answer | None) -> str:
    """The link. With a solution the app checks the finished grid, and only correct digits clear fog."""
    text = json.dumps(content(puzzle, solution), separators=(",", ":"))
    return ADDRESS + quote(lz.pack(text), safe="")


def content(puzzle: Puzzle, solution: Answer | None) -> Written:
    """What the link holds."""
    board = puzzle.board
    givens = {cell: value for cell, value in puzzle.givens.items() if value != VOID}
    shown = {cell: value if value < 10 else token(value) for cell, value in givens.items()}
    data: Written = {
        "metadata": _metadata(puzzle, solution),
        "cellSize": 50,
        "cells": [[{"value": shown[c]} if c in shown else {} for c in row] for row in puzzle.grid.rows],
        # Fog never hides a region's border, and a box that the solver must place is no region.
        "regions": [_pairs(box.cells) for box in board.boxes if box.placed is TRUE],
        "cages": [_cage(board, rule) for rule in board.rules if type(rule) is Cage],
        **marks_writer.written([*clue_shapes(board, _drawn(board)), *empty_key(board)], _unfogged(puzzle)),
        **(_fog(puzzle.fog) if puzzle.fog else {}),
    }
    if _is_settled(puzzle) and not _reads_back(data, puzzle):
        data["metadata"][source.KEY] = source.carried(data, write_puzzle(replace(puzzle, solution=None)))
    # The app keeps a player's progress under the id, so another version must have another.
    return {"id": f"skerry_{sha256(json.dumps(data).encode()).hexdigest()[:20]}", **data}


def _is_settled(puzzle: Puzzle) -> bool:
    """Whether its rules say all that its marks and its words do."""
    marks = all(rule.cosmetic for rule in puzzle.board.find(Drawing))
    return marks and (puzzle.reading is None or puzzle.reading.complete)


def _reads_back(data: Written, puzzle: Puzzle) -> bool:
    imp = Import()
    try:
        found = imp.finished(interpret(read(data, imp), imp))
    except InputError:
        return False
    same = [(p.grid, p.digits, p.fog, p.text, set(p.board.rules)) for p in (found, puzzle)]
    return same[0] == same[1] and _is_settled(found)


def cautions(puzzle: Puzzle, solution: Answer | None) -> list[str]:
    """Where the app will not play the puzzle as Skerry does."""
    if solution is None:
        fog = ", and any digit clears fog, right or wrong" * (puzzle.fog is not None)
        return [f"The link has no solution check{fog}."]
    if not (puzzle.fog and NUMBERS in puzzle.fog.layers):
        return []
    if long := [cell for cell, number in sorted(solution[NUMBERS].items()) if number > 9]:
        return [
            f"In SudokuPad a number above 9 clears no fog, unlike here at {listed(long)}. Audit the puzzle "
            "without `numbers: true` before you publish it."
        ]
    return []


def _pairs(cells: tuple[Cell, ...]) -> list[list[int]]:
    return [[cell.row - 1, cell.column - 1] for cell in cells]


def _drawn(board: Board) -> list[Rule]:
    """The rules that the app has no data for."""
    return [
        rule
        for rule in board.rules
        if type(rule) is not Cage
        and not (isinstance(rule, Given) and rule.value != VOID)
        and not any(rule.boxes(board))
    ]


def _unfogged(puzzle: Puzzle) -> set[Shape]:
    """The marks that the audit takes a player to see through any fog, such as those of a general rule."""
    if puzzle.fog is None:
        return set()
    view = puzzle.visible(frozenset()).board
    shapes = (shape for rule in view.rules for shape in rule.painted(view))
    return {shape for shape in shapes if not in_margin(puzzle.grid, shape)}


def _cage(board: Board, cage: Cage) -> Written:
    # A number typed into a void is no repeat.
    unique = not cage.repeats and NUMBERS not in board.layers
    return {"cells": _pairs(cage.cells), "unique": unique} | ({"value": cage.label} if cage.label else {})


def _fog(fog: Fog) -> Written:
    triggers = {} if fog.triggers is None else {"triggereffect": list(map(written_trigger, fog.triggers))}
    return {"foglight": _pairs(fog.lit), **triggers}


def _metadata(puzzle: Puzzle, solution: Answer | None) -> Written:
    board = puzzle.board
    names = {rule.name for rule in board.rules}
    about: Written = {"title": puzzle.title, "author": puzzle.author, "rules": "\n\n".join(_rules(puzzle))}
    about = {key: text for key, text in about.items() if text}
    if solution is not None:
        about["solution"] = "".join(_entry(puzzle, solution, cell) for cell in puzzle.grid.cells)
    if not board.find(Latin):
        about["norowcol"] = True
    # Unless it is told, the app guesses these two from the wording.
    for piece in ("knight", "king"):
        about[f"anti{piece}"] = f"anti-{piece}" in names and NUMBERS not in board.layers
    return about


def _entry(puzzle: Puzzle, solution: Answer, cell: Cell) -> str:
    """`.` must stay empty. `?` takes anything or nothing, and clears no fog."""
    value = solution[DIGITS].get(cell)
    if value != VOID:
        return "?" if value is None else token(value).lower()
    if NUMBERS not in puzzle.layers or cell not in puzzle.layers[NUMBERS].places:
        return "."
    number = solution[NUMBERS].get(cell, 0)
    return str(number) if puzzle.fog and NUMBERS in puzzle.fog.layers and 0 < number < 10 else "?"


def _rules(puzzle: Puzzle) -> list[str]:
    """A hybrid's verdict rests on our readings, so they follow even the setter's own wording."""
    board = puzzle.board
    ours = [words for words in puzzle.rules_in_words() if words != Drawing.sentence]
    if not puzzle.text:
        return [*ours, *_on_entering(puzzle)]
    twists = {rule.words(board) for rule in board.rules if rule.title != rule.name}
    hybrid = any(name != DIGITS and not isinstance(layer, Tagged) for name, layer in board.layers.items())
    readings = [words for words in ours if hybrid and words not in twists and words not in puzzle.text]
    advice = [words for words in _on_entering(puzzle) if words not in puzzle.text]
    return [puzzle.text, *["In detail:"] * bool(readings), *readings, *advice]


def _on_entering(puzzle: Puzzle) -> list[str]:
    fog, advice = puzzle.fog, []
    if NUMBERS in puzzle.layers and fog and NUMBERS in fog.layers:
        advice.append("Enter each void number below 10; a larger one clears no fog. Leave other voids empty.")
    elif NUMBERS in puzzle.layers:
        clears = " and clears no fog" * bool(fog)
        advice.append(f"A void number need not be entered{clears}. Leave other voids empty.")
    elif puzzle.board.has_voids:
        advice.append("Leave void cells empty.")
    if fog and any(cell in puzzle.givens for trigger in fog.triggers or () for cell in trigger.when):
        advice.append("Typing a given digit onto its own cell may clear fog too.")
    if puzzle.digits[-1] > 9:
        advice.append("Enter 10 as A, 11 as B and so on, with the letter tool from the settings.")
    if any(layer.decides and name not in (DIGITS, NUMBERS) for name, layer in puzzle.layers.items()):
        advice.append("The solution check looks only at the digits.")
    return [" ".join(advice)] if advice else []
