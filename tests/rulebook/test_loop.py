"""The loop and its walls, from the search to the words and the picture."""

from itertools import combinations

import pytest
from steps_support import assert_sound_path
from support import answer, faults, make, puzzle_file, searched

import skerry
from skerry.drawing.shapes import Path
from skerry.formats import read_answer
from skerry.geometry import Cell, Edge, Grid
from skerry.model.picture import picture

GIVENS = "1234341221434321"
RING = "r1c1 r1c2 r2c2 r2c1 r1c1"


def cycles(grid):
    """Each cycle of the grid's graph as a set of edges, found by walking from its first cell."""
    found = set()

    def extend(line):
        for near in grid.neighbours(line[-1]):
            if near == line[0] and len(line) > 2:
                found.add(frozenset(map(Edge.between, line, [*line[1:], near])))
            elif near > line[0] and near not in line:
                extend([*line, near])

    for cell in grid.cells:
        extend([cell])
    return found


def loops_found(puzzle):
    edges = [var.name.place for var in puzzle.board.deciding]
    rows = searched(puzzle.board)
    return [
        frozenset(e for e, v in zip(edges, row, strict=True) if v and isinstance(e, Edge)) for row in rows
    ]


def test_the_search_finds_each_cycle_once():
    found = loops_found(make(4, "sudoku", "loop", givens=GIVENS))
    assert len(found) == 213 and set(found) == cycles(Grid(4, 4))


def test_walls_leave_the_cycles_that_do_not_cross_them():
    every = cycles(grid := Grid(3, 3))
    for walls in combinations(grid.edges, 2):
        rules = [{"wall": " ".join(map(str, wall.cells))} for wall in walls]
        found = loops_found(make(3, "latin", "loop", *rules, givens="123231312"))
        assert set(found) == {cycle for cycle in every if cycle.isdisjoint(walls)}


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([{"wall": "r1c1 r1c2"}], "wall needs 'loop'"),
        (["loop", {"wall": "r1c1 r2c2"}], "r1c1 and r2c2 share no side"),
    ],
)
def test_a_wall_that_cannot_stand_is_refused(rules, message):
    with pytest.raises(skerry.InputError, match=message):
        make(4, "sudoku", *rules)


@pytest.mark.parametrize(
    ("loop", "message"),
    [
        (["r1c1 r1c2 r1c3", "r1c2 r2c2"], "the loop branches at r1c2"),
        ([RING, "r3c3 r3c4"], "the loop has a dead end at r3c3"),
        ([RING, "r3c3 r3c4 r4c4 r4c3 r3c3"], "the loop at r1c1 cannot join its part at r3c3"),
    ],
)
def test_a_broken_loop_is_named(loop, message):
    assert message in faults(make(4, "sudoku", "loop"), "loop", loop=loop)


@pytest.mark.parametrize("loop", [RING, "r1c1 r1c2 r2c2", ["r1c1 r1c2", "r3c3 r4c3"]])
def test_an_answer_reads_back_as_it_was_written(loop):
    puzzle = make(4, "sudoku", "loop")
    entered = answer(puzzle, loop=loop, excluded={"loop": {"r4c1-r4c2": [True]}})
    again = read_answer(entered.to_json(), puzzle)
    assert puzzle.board.state(again).domains == puzzle.board.state(entered).domains
    assert again.known("loop", Edge.between(Cell(1, 1), Cell(1, 2))) == 1
    assert again.known("loop", Edge.between(Cell(4, 1), Cell(4, 2))) == 0


@pytest.mark.parametrize("loop", ["r1c1 r2c2", "r1c1 r1c3", "r1c4 r1c5"])
def test_a_step_that_is_no_edge_is_refused(loop):
    with pytest.raises(skerry.InputError, match=loop.split()[-1]):
        answer(make(4, "sudoku", "loop"), loop=loop)


@pytest.fixture(scope="module")
def puzzle():
    return skerry.load(puzzle_file("loop-4-a"))


def test_it_is_solved_and_checked(puzzle):
    [solution] = skerry.solve(puzzle).solutions
    assert solution.to_json() == puzzle.solution.to_json()
    assert skerry.check(puzzle, solution).status == "solved"
    digits = solution.to_json()["digits"]
    assert skerry.check(puzzle, answer(puzzle, digits=digits)).status == "on-track"
    assert skerry.check(puzzle, answer(puzzle, digits=digits, loop=RING)).status == "broken"


def test_its_path_is_sound_and_speaks_of_the_loop(puzzle):
    result = skerry.path(puzzle)
    assert result.complete and any("he loop takes" in step.text for step in result.steps)
    assert_sound_path(puzzle, result)
    assert skerry.check(puzzle, result.steps[-1].answer).status == "solved"


def test_hints_lead_to_the_solution_through_a_file(puzzle):
    entered = puzzle.blank()
    for _ in range(100):
        if (result := skerry.hint(puzzle, entered)).status != "step":
            break
        entered = read_answer(result.answer.to_json(), puzzle)
    assert result.status == "solved"


def test_the_audit_judges_walls_like_any_clue(puzzle):
    spare = {reason.message for reason in skerry.audit(puzzle).redundant}
    walls = [rule for rule in puzzle.rules if rule.name == "wall"]
    needed = [wall for wall in walls if skerry.solve(puzzle.without(wall)).verdict != "unique"]
    assert needed and all((str(wall) in spare) != (wall in needed) for wall in walls)


def test_the_solution_is_drawn_as_a_line(puzzle):
    added = set(picture(puzzle, puzzle.solution).shapes) - set(picture(puzzle).shapes)
    drawn = {frozenset(shape.points) for shape in added if isinstance(shape, Path)}
    used = [edge for edge, value in puzzle.solution["loop"].items() if value]
    assert drawn == {frozenset((c.column - 0.5, c.row - 0.5) for c in edge.cells) for edge in used}
