"""A conflict names only cells of the grid. This adds the boxes of the key whose entries have a part in it."""

from skerry.engine.budget import Budget
from skerry.logic import State
from skerry.logic.nodes import variables
from skerry.model.keys import key_boxes
from skerry.web.play import showing
from skerry.web.play.position import claims_in
from skerry.web.play.sight import Json, Sight, within

_SECONDS = 3


def look(sight: Sight, position: object, shown: list[object] | None, seconds: float) -> Json:
    """What `showing.look` answers, with those boxes among the cells of each conflict."""
    reply = showing.look(sight, position, shown, seconds)

    def work(budget: Budget) -> Json:
        boxes = _boxes_by_message(sight, position)

        def marked(conflict: Json) -> Json:
            # A message may have a caveat after it.
            more = [box for said, own in boxes.items() if conflict["message"].startswith(said) for box in own]
            return conflict | {"cells": [*conflict["cells"], *more]}

        return reply | {"conflicts": list(map(marked, reply["conflicts"]))}

    return within(_SECONDS, work, reply) if reply.get("conflicts") else reply


def _boxes_by_message(sight: Sight, position: object) -> dict[str, list[str]]:
    view, answer = sight.read(position)
    board, found = view.board, {}
    entered = {board.unknowns[b.layer][b.place]: b.at for b in key_boxes(board) if b.place in answer[b.layer]}
    if not entered:
        return {}
    state = board.state(board.completed(claims_in(view, answer)))
    without = {var: State({v: left for v, left in state.domains.items() if v is not var}) for var in entered}
    for constraint in board.constraints:
        if state.truth(constraint.holds) is False:
            read = (var for var in variables([constraint.holds]) if var in entered)
            blamed = (var for var in read if without[var].truth(constraint.holds) is not False)
            found[constraint.broken(state)[1]] = [str(entered[var]) for var in blamed]
    return found
