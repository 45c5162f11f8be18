"""How setters say that several sudokus overlap. The reader finds the squares in the drawing."""

from skerry.model.statements import Statement

_GRIDS = "(\\dx\\d )?(classic |standard |normal )?(sudoku grid|sudoku|grid)"
OVERLAPPING = Statement(
    "",
    "overlap|samurai",
    phrases={
        "squares": f"{{count}} overlapping {_GRIDS}|samurai( sudoku)?",
        "plain": "this puzzle (consist of|contain)|which is solved together"
        "|(normal|standard|classic) (\\dx\\d )?(sudoku )?rule"
        f" apply( (to|in|for|within) each( {_GRIDS}| of)?)?"
        f"|(in|within) each {_GRIDS}|rule apply|normal|standard"
        "|wherever 2 grid overlap those cell obey sudoku rule within both grid",
    },
    is_remark=True,
)
