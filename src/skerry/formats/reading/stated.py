"""Statements, until they move to their rules."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from itertools import pairwise
from skerry.logic import TRUE
from skerry.geometry import Cell, Grid
from skerry.model.statements import Arguments, Each, Whole, listing, Mark, Said, Statement, as_groups, together

STATED: dict[str, tuple[Statement, ...]] = {}

# ---- houses/sudoku
_FILLING = (
    "once exactly complete full irregular outlined bold thick border thicker shaped jigsaw classic regular "
    "different only entire size empty"
)
_DIGITS = "(between )?{low} (to|and) {high}|<unrepeated>|(# cell |# )?(3x3 |2x2 )?<box>|or|# (row|column)"

STATED["latin"] = (
    Statement("", "row & column & <unrepeated>|once|<range>", name="latin square", also=_DIGITS, words=_FILLING, unless="<box>"),
    Statement("", "use digit {low} to {high}"),
)
STATED["sudoku"] = (
    Statement("", "row & column & <box>", also=_DIGITS, words=_FILLING, unless="sum|position|index"),
    Statement("", name="sudoku", also="{low} to {high}", words=_FILLING + " basic variant as ever again", unless="not|almost"),
)
STATED["regions"] = (
    Statement("", "<box> & <unrepeated>|<range>", also=_DIGITS, words=_FILLING, unless="row|column|shaded|<colour>|position|place in"),
)

def _whole_set(mark: Mark, said: Said) -> Arguments | None:
    """A set that is said to hold every digit must have a cell for each."""
    cells = sorted({*mark.pill, *mark.cells})
    if said.board.changes_values and "valu" in said.text:
        return None
    return {"cells": cells} if "high" not in said.arguments or len(cells) == len(said.board.digits) else None


def _each_set(said: Said) -> Iterator[Arguments]:
    return ({"cells": mark.cells} for mark in said.marks if len(mark.cells) > 1)


STATED["distinct"] = (
    Statement(
        "whole-line area arrow thermometer ended-line frame",
        "<unrepeated>",
        also="anywhere|or",
        words="entire whole given extra",
        unless="adjacent|other|consecutive|different (line|arrow)",
        strict=True,
        branches=True,
        each=_whole_set,
    ),
    Statement(
        "area frame whole-line",
        "{low} to {high}|each digit (exactly )?once",
        name="extra region|windoku",
        also="<unrepeated>|(# cell |# )?<box>",
        words="once exactly extra complete full use",
        unless="row|column",
        strict=True,
        branches=True,
        each=_whole_set,
    ),
    Statement("area", "{low} to {high} & row & column & <colour>", words=_FILLING + " box", strict=True, each=_whole_set),
    Statement("circle square diamond", "<unrepeated>|{low} to {high}", words="once exactly anywhere complete", strict=True, whole=together),
    Statement(
        "kind",
        "(constraint|clue) type|type of (constraint|clue)|ruleset|each constraint"
        " & <unrepeated>|not contain more than one",
        also="<range>|<unrepeated>|if ... # ... not other ... may ... #.*",
        words="different listed above anywhere specific particular instance occurrence own type more than",
        unless="instance of same",
        whole=_each_set,
    ),
)

# ---- houses/extra
def _diagonals(said: Said) -> Iterator[Arguments]:
    """A marked diagonal that is not a long one is a set without repeats."""
    if said.board.changes_values and "valu" in said.text:
        return
    short = [mark for mark in said.marks if len(mark.cells) < said.board.grid.width]
    ways = {"falling" if mark.cells[0].column == 1 else "rising" for mark in said.marks if mark not in short}
    yield from [{"direction": min(ways) if len(ways) == 1 else "both"}] * bool(ways)
    yield from ({"rule": "distinct", "cells": mark.cells} for mark in short)


STATED["diagonal"] = (
    Statement(
        "diagonal",
        "<unrepeated>|<range>|each digit once",
        name="(diagonal|x) sudoku|sudoku x|diagonal rule",
        also="<range>|<unrepeated>|(of |each |both )2|# cell|or|either|(sw|nw) (to )?(ne|se)|2 (main|long|marked|diagonal)",
        words="main long major positive negative both line once exactly run top bottom left right corner complete principal",
        unless="sum|outside|adjacent|antidiagonal|only",
        distinct=True,
        whole=_diagonals,
    ),
)
STATED["disjoint-groups"] = (
    Statement(
        "",
        "(same|corresponding) (relative |box )?(position|place|location|spot) & <box> & <equal>|not ... (twice|same)",
        name="disjoint( group| set)?",
        also="not|2 (different )?<box>",
        words="relative different other their own occupy more than come twice respect",
    ),
)

# ---- houses/chess
def _apart(piece: str) -> Statement:
    return Statement(
        "",
        f"{piece} & <equal>|same digit ... not|not (repeat|appear)|not ... same",
        name=f"anti{piece}|{piece} (move )?(constraint|rule)",
        also="one cell in each direction|or",
        words="move apart away join each other another distance same located positioned share exactly see",
    )


STATED["anti-king"] = (
    _apart("king"),
    Statement("", "(touch|adjacent) & diagonal|corner & <equal>|same digit not touch", also="or", words="same each other even orthogonal"),
)
STATED["anti-knight"] = (_apart("knight"),)

# ---- houses/placements
STATED["dutch-flatmates"] = (
    Statement(
        "",
        "5 & 1 ... above ... or ... 9 ... below",
        name="dutch flatmate|(5 )?live in dutch flat",
        also="may have both ... not need both|or both",
        words="directly immediately either",
    ),
)

# ---- pairs/negatives
_SIDE_BY_SIDE = "adjacent|share edge|side by side|domino|orthogonal (join|touch)|next to"
_NEIGHBOURS = "domino orthogonal each other anywhere share edge horizontally vertically"


def _unless_dotted(said: Said) -> Iterable[Arguments]:
    return [{"rule": "all-white-dots", "strict": True} if "white-dot" in said.rules else {}]


def _dots_that_are_stated(said: Said) -> Iterable[Arguments]:
    """To say that all dots are given speaks only of the kinds that the puzzle has."""
    kinds = [name for name in ("white-dot", "black-dot") if name in said.rules]
    return [{"rule": f"all-{kinds[0]}s"} if len(kinds) == 1 else {}] if kinds else []


def _small_gaps(said: Said) -> Iterable[Arguments]:
    gaps = list(range(1, said.arguments["gap"]))
    return [{"gaps": gaps, "strict": True}] if said.rules.isdisjoint(("white-dot", "difference")) else []


def _banned_sums(said: Said) -> Iterable[Arguments]:
    marked = not said.rules.isdisjoint(("x", "v", "sum-dot"))
    return [] if marked and "unless" not in said.text else [{"sums": sorted(said.arguments.values())}]


def _letters(said: Said) -> Iterable[Arguments]:
    words = said.text.split()
    return [{"sums": [total for letter, total in (("v", 5), ("x", 10)) if letter in words or "xv" in words]}]


_ALL_GIVEN = "(?<!not )each (possible |such |of |kropki )*{} (clue |pair |mark |marking |sum )?(is |have been )?(shown|marked|drawn|present)"

STATED["non-consecutive"] = (
    Statement(
        "",
        f"{_SIDE_BY_SIDE} & not ... (may )?... (consecutive|differ by #|differ of #)",
        name="^(normal )?not consecutive( rule| sudoku| constraint| apply)*$",
        words=_NEIGHBOURS,
        unless=r"line|arrow|cage|diagonal|row|column|dot|differ (by|of) (?!1|one)\d+",
        strict=True,
        whole=_unless_dotted,
    ),
)
STATED["all-dots"] = (
    Statement("", _ALL_GIVEN.format("((black|white) (dot )?and (black|white) )?(kropki )?dot"), also="negative constraint", words="kropki", whole=_dots_that_are_stated),
    Statement("", f"{_SIDE_BY_SIDE} & not dot ... not differ by 1 or have ratio 1:2", words="between"),
)
STATED["all-white-dots"] = (
    Statement("", _ALL_GIVEN.format("white (kropki )?dot"), also="negative constraint"),
    Statement("", f"{_SIDE_BY_SIDE} & not (white )?dot ... not (differ by 1|(contain )?consecutive)", words="between", strict=True),
    Statement(
        "",
        f"{_SIDE_BY_SIDE} & <gap>",
        words=_NEIGHBOURS,
        unless="line|arrow|cage|diagonal|row|column|dot|whisper|<colour>|along",
        strict=True,
        whole=_small_gaps,
    ),
)
STATED["all-black-dots"] = (
    Statement("", _ALL_GIVEN.format("black (kropki )?dot"), also="negative constraint"),
    Statement("", f"{_SIDE_BY_SIDE} & not ... <twice>", words=_NEIGHBOURS + " ratio", unless="line|dot", given={"strict": True}, strict=True),
)
STATED["all-xv"] = (
    Statement("", _ALL_GIVEN.format("((x|v) (and |or )?(x|v)|x|v|xv)"), also="negative constraint", words="visible", whole=_letters),
    Statement(
        "",
        f"{_SIDE_BY_SIDE} & not ... sum (to |of )?(either )?{{first}}( or {{second}})?|sum ... not {{first}}( or {{second}})?",
        words=_NEIGHBOURS,
        unless="line|dot|cage",
        strict=True,
        whole=_banned_sums,
    ),
)

# ---- pairs/dots
_JOINED = "join between side either adjacent next domino sit kropki orthogonal other touch share straddle"


def _numbered(rule: str, argument: str, usual: int) -> Each:
    def clue(mark: Mark, said: Said) -> Arguments | None:
        figure = mark.label or said.arguments.get(argument, usual)
        return {"cells": mark.cells} | ({} if str(figure) == str(usual) else {"rule": rule, argument: figure})

    return clue


STATED["white-dot"] = (
    Statement(
        "dot",
        "consecutive|differ (in value )?(by|of) (exactly )?{gap}|one (larger|more|smaller) than other",
        name="white kropki( dot)?|kropki (dot |pair )?rule",
        also="differ (by|of) (one|1)",
        words=_JOINED,
        unless="not|least|more|or",
        colour="white",
        each=_numbered("difference", "gap", 1),
    ),
)
STATED["black-dot"] = (
    Statement(
        "dot",
        "<twice>|ratio (of )?(1:{factor}|{factor}:1)|(1:{factor}|{factor}:1) ratio|one ... is {factor} times other",
        name="black kropki( dot)?|kropki (dot |pair )?rule",
        also="<twice>",
        words=_JOINED + " ratio relationship big large exactly half",
        unless="not",
        colour="black",
        each=_numbered("ratio", "factor", 2),
    ),
)
STATED["difference"] = (
    Statement("dot", r"differ (by|of) (that |shown |this |its )?(digit|amount|value)|show differ|differ shown|(digit|value) in ... dot ... differ (of|between)", words=_JOINED, unless="not|least", colour="white"),
)
STATED["ratio"] = (
    Statement("dot", "that digit times other|shown ratio|ratio (shown|described)", words=_JOINED, unless="not", colour="black"),
)


def _letter(letter: str, total: int) -> tuple[Statement, ...]:
    both = "(x|v) (and|or) (x|v)|(5|10) (x |v )?(and |or )(5|10)|respectively"
    says = f"sum ... {total}|x (and|or) v ... 10 (x )?(and|or) 5|v (and|or) x ... 5 (v )?(and|or) 10"
    return (Statement(letter, says, name="xv (pair |sudoku )?rule", also=both, words=_JOINED + " letter", unless="not"),)


STATED["x"] = _letter("x", 10)
STATED["v"] = _letter("v", 5)
STATED["greater"] = (
    Statement(
        "sign",
        "point ... (smaller|smallest)|open ... (larger|largest)",
        also="of 2|(larger|smaller) than|[<>]|or|symbol|sign",
        words=_JOINED + " toward surround < >",
        unless="cage|sum|distance|away",
    ),
)
def _whatever_its_label(mark: Mark, said: Said) -> Arguments:
    return {"cells": mark.cells, **said.arguments}


STATED["sum-dot"] = (
    Statement("dot xv", "sum (to|of) {sum}", words=_JOINED, unless="not|or", each=_whatever_its_label),
    Statement("dot", "sum & (that|shown|this|its) (digit|sum|value)|(digit|clue) ... show sum", words=_JOINED, unless="not|or"),
)

# ---- lines/standard
STATED["whisper"] = (
    Statement(
        "line",
        "<gap>",
        name="german whisper|(?<!dutch )whisper",
        words="adjacent consecutive join other each directly immediately next between german dutch strong",
        unless="most|end|endpoint",
        colour="green",
        branches=True,
    ),
    Statement("line", name="dutch whisper", given={"gap": 4}, colour="orange", branches=True),
)
STATED["renban"] = (
    Statement(
        "whole-line cage area thermometer",
        "consecutive|unbroken run|run of digit|sequence ... <anyorder> & set|group|sequence|run|<anyorder>|<unrepeated>|renban|string",
        name="renban",
        also="<anyorder>|<unrepeated>|different|not gap",
        words="integer unbroken arranged arrangement necessarily but though increase range sequence",
        unless="not (is )?consecutive|not ... (may )?is consecutive|^(?!.*not necessarily).* in (consecutive |increase )?order|out of order|sum|three|3",
        colour="purple",
        branches=True,
        distinct=True,
    ),
)
STATED["palindrome"] = (
    Statement(
        "line",
        "read (exactly )?same|same (in|from) (both|either|each) (direction|end|way)|same forward",
        name="palindrome|palindromic",
        also="or",
        words="forward backward forth go both either direction end way sequence order reverse opposite whether back front",
        colour="grey",
    ),
)
STATED["between"] = (
    Statement(
        "ended-line",
        "(is|lie|fall|value|digit|strictly|numerically|in) between ... (circle|end|endpoint|bulb)|larger than ... smaller than|smaller than ... larger than",
        name="between line",
        also="<anyorder>|not (each )?possible (digit|value).*|not contain each possible (digit|value)",
        words="circle end endpoint join numerically both either other range bulb",
        unless="sum|not|outside",
    ),
)

# ---- lines/comparing
def _bulbless(mark: Mark, said: Said) -> Arguments:
    return {"cells": mark.cells, "bulb": False}


RISING = "bulb end tip start move away toward towards round go sequence order other outward smallest largest value further get"

STATED["slow-thermo"] = (
    Statement(
        "thermometer bulbed-line",
        "(either )?(increase or (stay|remain) same|(stay|remain) same or (they )?increase)|not decrease",
        name="slow thermometer",
        also="(but )?may (stay|remain) same|adjacent cell ... may contain same digit",
        words=RISING + " slow",
    ),
)
STATED["nabner"] = (
    Statement(
        "whole-line",
        "not (pair )?(of )?<digit> ... (may )?is ((same|repeat) or )?consecutive( or (same|repeat))?"
        "|not (contain |is |have )?(any )?((same|repeat) (digit )?or (is |contain )?)?consecutive( digit)?( or (same|repeat))?",
        name="nabner",
        also="<unrepeated>|or repeat|not 2|not pair digit ... may is consecutive",
        words="with anywhere regardless position other wherever selected different each another matter",
        unless="(?<!not )adjacent",
        colour="yellow",
        branches=True,
        distinct=True,
    ),
)
STATED["sequence"] = (
    Statement(
        "line",
        "arithmetic (sequence|progression)|(increase|go up) ... (same|constant) (step|amount)|go up or down in same step|ordered ... constant differ",
        name="sequence line",
        also="(which )?may is 0|or decrease",
        words="order adjacent between",
    ),
)
STATED["same-difference"] = (
    Statement(
        "line",
        "(same|constant|fixed) differ|differ ... (is same|by same (amount|digit|value)|is constant)",
        name="same differ line",
        also="<perline>",
        words="adjacent between other itself",
        unless="ordered|increase",
        colour="turquoise",
        branches=True,
    ),
)
STATED["lockout"] = (
    Statement(
        "ended-line",
        "diamond|lockout & <gap>",
        name="lockout( line)?",
        also="(not ... between|outside ... range|larger than both or smaller than both)( or same)?.*",
        words="end diamond endpoint join other directly define",
        unless="whisper",
    ),
)
STATED["same-parity"] = (
    Statement("line cage dot", "same parity|(either )?each (digit is )?(odd|even) or each (digit is )?(odd|even)|both (odd|even) or both (odd|even)", words="adjacent join", unless="not", branches=True),
)

# ---- lines/thermo
STATED["thermo"] = (
    Statement("thermometer bulbed-line", "increase", name="(?<!slow )thermometer (rule|line)", also="contain void cell|not necessarily consecutive|(but )?not (necessarily )?by (1|one)", words=RISING + " shape", unless="or|decrease|slow|one end|repeat"),
    Statement(
        "line",
        "increase & from one end|one (way|direction) or other|(bulb|direction) ... (missing|hidden|unknown|not shown|removed)",
        words=RISING,
        each=_bulbless,
    ),
)

# ---- lines/arrow
def _arrow(mark: Mark, said: Said) -> Arguments:
    if not mark.pill:
        return {"cells": mark.cells}
    return {"rule": "pill-arrow", "pill": mark.pill, "cells": [c for c in mark.cells if c not in mark.pill]}


STATED["arrow"] = (
    Statement(
        "arrow",
        "sum & circle|bulb|pill|oval",
        name="arrow (sudoku )?rule",
        also="contain void cell|(2|pair) digit|left to right|top to bottom|or|either"
        "|(if )?(more than one|multiple|several) arrow ... (independently|separately|individually).*",
        words="same join adjacent body line shaft path read result which base start end spell downward down tail from left top own",
        unless="outside|diagonal|end of line|double arrow",
        colour="grey",
        each=_arrow,
    ),
)

# ---- lines/summing
STATED["pill-arrow"] = (Statement("arrow", name="pill arrow", each=_arrow),)
STATED["double-arrow"] = (
    Statement(
        "ended-line",
        "sum ... (same|to) ... sum ... (circle|end|endpoint)|sum to ... (pair|both) circle( sum)?|sum to same digit as sum|same sum as",
        name="double arrow",
        words="circle end endpoint join between either both",
        unless="concatenation|<box>",
    ),
)
STATED["split-pea"] = (
    Statement(
        "ended-line",
        "sum & concatenation|concatenate|(pair|2) digit digit",
        name="split pea( line)?",
        also="in (some|either|any) order|one way or other|in one order or other|10 digit|one digit",
        words="unit spell circle end endpoint join between either same segment other read",
        colour="green",
    ),
)
STATED["zipper"] = (
    Statement(
        "line",
        "same (distance|far)|equidistant|equally (far|distant|spaced) & middle & sum",
        name="zipper",
        also="(for|on) (odd|even) length line ... (middle|sum)( ... line)?|if there is one|if line ... odd.*",
        words="same away position circle dot spot noted opposite side either",
        unless="cage",
        colour="lavender",
    ),
)

# ---- lines/region_sum
def _region_sum(mark: Mark, said: Said) -> Arguments | None:
    """On a line that forks, a segment is all that hangs together within a box."""
    if not mark.branched:
        return {"cells": mark.cells}
    segments = {cell: {cell} for cell in mark.cells}
    for a, b in pairwise(mark.cells):
        if said.board.same_box(a, b) is TRUE:
            joined = segments[a] | segments[b]
            segments |= dict.fromkeys(joined, joined)
    return {"rule": "equal-sums", "groups": sorted({tuple(sorted(cells)) for cells in segments.values()})}


STATED["region-sum"] = (
    Statement(
        "line",
        "<box> & same sum|sum ... same|sum n",
        name="regionsum",
        also="<perline>|(if|when) ... (more than once|again|multiple time|reenter|re enter) ... (separately|individually|sum).*"
        "|into # segment|(each )?regionsum line ... cross at least one border",
        words="join between border divide segment pass through visit enter cross different n time exit count another each other one multiple small go where wherein part",
        unless="middle|cage|consecutive",
        colour="blue",
        branches=True,
        each=_region_sum,
    ),
)

# ---- lines/digit_groups
def _digit_groups(said: Said) -> list[list[int]]:
    """The groups that the words list, in any of the usual ways, if they share out the digits."""
    text = _runs(said.text)
    figures = re.findall(r"\d+", text)
    runs = re.findall(r"\d(?:(?: or| and)? ?\d)+", text)
    for words in ([word for word in figures if len(word) > 1], runs):
        groups = [[int(figure) for figure in re.findall(r"\d", word)] for word in words]
        flat = [digit for group in groups for digit in group]
        if sorted(flat) == list(said.board.digits):
            size = len(flat) // 3
            return groups if len(groups) > 1 else [flat[start : start + size] for start in range(0, len(flat), size)]
    return []


def _grouped(mark: Mark, said: Said) -> Arguments | None:
    groups = sorted(map(sorted, _digit_groups(said)))
    by_rest = [list(said.board.digits[start :: len(groups)]) for start in range(len(groups))]
    if groups == by_rest and (groups or re.search("mod|remainder|residu", said.text)):
        return {"rule": "modular", "cells": mark.cells, "modulus": len(groups) or 3}
    if not groups and re.search(r"\d\d|\d \d", said.text):
        return None
    usual = not groups or groups == [list(third) for third in thirds(said.board.digits)]
    return {"rule": "entropic", "cells": mark.cells, "groups": None if usual else groups}


def _low_and_high(mark: Mark, said: Said) -> Arguments | None:
    groups = [list(map(int, run)) for run in re.findall(r"\d{2,}", _runs(said.text))]
    return {"cells": mark.cells, "groups": groups} if len(groups) == 2 else None


def _runs(text: str) -> str:
    return re.sub(r"\b(\d) to (\d)\b", lambda run: "".join(map(str, range(int(run[1]), int(run[2]) + 1))), text)


def _both_parities(said: Said) -> Iterable[Arguments]:
    return [{"groups": [list(said.board.digits[start::2]) for start in (0, 1)]}]


def _in_each_block(said: Said) -> Iterable[Arguments]:
    groups = sorted(map(sorted, _digit_groups(said)))
    if not groups and re.search(r"\d\d|\d \d|mod", said.text):
        return []
    return [{} if not groups or groups == [list(third) for third in thirds(said.board.digits)] else {"groups": groups}]


_LISTED = r"\d+( (to|or|and) \d+| \d+)*|(if line is only|line of|shorter line) ... (2|repeat not).*"
_IN_TURN = (
    "consist adjacent consecutive contiguous run sequence group segment string stretch exactly following class different "
    "join low middle high smaller larger row complete section set entropic entropy modular remainder divide after "
    "residue modulo mod leave fewer containing triple length"
)

STATED["entropic"] = (
    Statement("line", "alternate & low & high", also=r"\d+( to \d+| \d+)*|or", words="between adjacent", unless="middle", strict=True, each=_low_and_high),
    Statement(
        "line",
        r"3|triple|triplet & low ... high|low|123|1 2 3|1 to 3|1 2|one from|each of",
        name="entropic( line)?|entropy line",
        also=_LISTED,
        words=_IN_TURN,
        unless="sum|2x2|147|1 4",
        colour="peach",
        each=_grouped,
    ),
)
STATED["modular"] = (
    Statement(
        "line",
        "3|triple|triplet & 147|1 4|14|remainder|residue|modulo|mod",
        name="modular( line)?",
        also=_LISTED + "|or fewer",
        words=_IN_TURN,
        unless="sum|2x2",
        colour="teal",
        each=_grouped,
    ),
    Statement(
        "line dot",
        "alternate|(different|opposite) parity|differ in parity|(one )?(odd|even) ... and ... (odd|even)",
        name="parity line|alternating parity",
        also="(odd|even) (and |or )?(odd|even)",
        words="adjacent between parity join other each go",
        unless="high|low|sum|same|circle|square|3",
        given={"modulus": 2},
        colour="red",
        branches=True,
    ),
)
STATED["global-entropy"] = (
    Statement("", "2x2 & (odd|even) ... and ... (odd|even)", words="least square area block adjacent region", strict=True, whole=_both_parities),
    Statement("", "2x2 & low|123|1 2 3|1 to 3|147|1 4 7", name="global entropy", also=_LISTED, words=_IN_TURN + " square box area region block least", whole=_in_each_block),
)

# ---- lines/patterns
def _open_or_closed(mark: Mark, said: Said) -> Arguments:
    is_loop = mark.cells[0] == mark.cells[-1]
    return {"cells": mark.cells[:-1] if is_loop else mark.cells, "loop": is_loop, **said.arguments}


STATED["sum-line"] = (
    Statement(
        "line",
        "group|segment|string & divide|consist|composed|made|contiguous|overlap & sum (to|of) (exactly )?{sum}",
        name="10 line",
        also="one or more|may is divide|not overlap|(each|exactly) cell is part of exactly one (group|segment)",
        words="join contiguous adjacent consecutive completely group segment string which",
        unless="<box>",
        colour="grey",
        each=_open_or_closed,
    ),
)

# ---- lines/index_line
STATED["index-line"] = (
    Statement(
        "started-line",
        "nth|n th|position n|xth & position|where|location",
        name="index line|indexing line",
        words="say n x start diamond circle square count first end bulb index",
        unless="outside|row|column",
    ),
)

# ---- cages/killer
def _cage(mark: Mark, said: Said) -> Arguments | None:
    """Digits do not repeat unless the prose or the data lets them. A label needs a sentence that explains it."""
    digits, values = said.board.digits, said.board.values
    repeats = said.arguments.get("repeats", getattr(mark.stated, "repeats", len(mark.cells) > len(digits)))
    cage = {"cells": mark.cells, "repeats": repeats}
    label = mark.label.replace(" ", "").strip("?").lstrip("0")
    if "total" in said.arguments and not label:
        return cage | {"sum": said.arguments["total"]}
    if not label or ("sums" not in said.arguments and not said.rules.isdisjoint(("rellik-cage", "contains", "look-and-say"))):
        return cage
    if "sums" not in said.arguments or not (found := re.fullmatch(r"([<>≤≥]?)(=?)(\d+)", label)):
        return None
    sign, inclusive, total = found[1], bool(found[2]) or found[1] in ("≤", "≥"), int(found[3])
    if not sign:
        return cage | {"sum": total} if total <= len(mark.cells) * values[-1] else None
    return cage | ({"below": total + inclusive} if sign in "<≤" else {"above": total - inclusive})


def _bare_sum(mark: Mark, said: Said) -> Arguments | None:
    return None if mark.label else {"cells": mark.cells, "repeats": True, **said.arguments}


_CORNER = "top left upper corner small little killer same leftmost topmost most largest reach row printed dashed dotted line outline surrounded area but region"

STATED["cage"] = (
    Statement(
        "cage",
        "sum",
        name="killer( cage| sudoku)?( rule)?|cage rule",
        also="if it have one",
        words=_CORNER,
        unless=r"not sum|same sum|sum ... (is|to) same (sum|digit|value)|different sum|sum (to|of|is) \d+|product|prime|multiple|little killer",
        given={"sums": True},
        each=_cage,
    ),
    Statement("cage", "sum (to|of|is) {total}", words=_CORNER, unless="not sum|or", given={"sums": True}, each=_cage),
    Statement("cage line thermometer", "sum & (multiple of|divisible by) {multiple}", words=_CORNER, unless="adjacent|consecutive|three|segment", strict=True, each=_bare_sum),
    Statement("cage line", "sum ... prime", words=_CORNER, unless="adjacent|consecutive", given={"prime": True}, strict=True, each=_bare_sum),
    Statement("line", "sum (to|of|is) {sum}", unless="segment|group|string|end|endpoint|adjacent|<box>", strict=True, each=_bare_sum),
    Statement("cage", "<unrepeated>", words=_CORNER, also="(but|though|although) value may( repeat)?", given={"repeats": False}, each=_cage),
    Statement("cage", "may (is )?repeat|repeat (is )?(allowed|permitted)", words=_CORNER, unless="not|value may", given={"repeats": True}, each=_cage),
)
STATED["little-killer"] = (
    Statement(
        "diagonal-clue",
        "sum & diagonal|direction|little killer",
        also="(to|is) {sum}",
        name="little killer( cage| clue| sudoku)?",
        words="point same side edge direction small toward around",
        unless="row|column|first|even|odd|between",
    ),
)

# ---- cages/compared_sums
def _unlabelled(said: Said) -> Iterable[Arguments]:
    marks = [mark for mark in said.marks if not mark.label] if "not" in said.text.split() else said.marks
    return as_groups(said._replace(marks=tuple(marks)))


def _named_box(said: Said) -> Iterable[Arguments]:
    boxes = said.board.grid.tiles(3, 3)
    place = said.arguments.get("box", 5)
    return [{"cells": boxes[place - 1]}] if len(boxes) == 9 and 1 <= place <= 9 else []


_MAGIC = "(each |3 )?(3 cell )?(row|column) ... (3 cell |2 )?(main |long )?diagonal.* (same|15)( sum| digit| value)?|3 cell"

STATED["equal-sums"] = (
    Statement(
        "cage line thermometer",
        "each (cage|line) ... (same sum|sum ... same)|(cage|line) ... each ... same sum|sum ... each (cage|line|thermometer) is same"
        "|cage ... sum to same (digit|value|sum)",
        also="with not digit",
        words="killer share common which other",
        strict=True,
        unless="<box>|segment|middle|join|colour|mark|letter",
        whole=_unlabelled,
    ),
)
STATED["different-sums"] = (
    Statement(
        "cage line",
        "not (pair )?(cage|line) ... (may )?(have |share |sum to )same (sum|digit|value)|each (cage|line) ... different sum|(cage|line) sum ... different",
        words="killer other",
        strict=True,
        unless="<box>|segment|may have different",
        whole=as_groups,
    ),
)
STATED["magic-square"] = (
    Statement("", "middle (3x3 )?<box>|box {box} & magic square", also=_MAGIC, words="main both sum", unless="<colour>", whole=_named_box),
    Statement("area cage", "magic square", also=f"{_MAGIC}|<unrepeated>", words="main both sum middle box region where"),
)

# ---- cages/contents
STATED["contains"] = (
    Statement("cage", "(corner|clue|small digit) ... appear", words="top left small somewhere least once", unless="sum|not", each=listing("digits")),
)
STATED["look-and-say"] = (Statement("cage", name="look and say( cage| clue)?", each=listing("says")),)
STATED["rellik-cage"] = (Statement("cage", "not (combination|subset|set|selection) ... (one or more )?... may sum|any combination ... (one or more )?... not sum", name="rellik( cage)?", words="top left corner small"),)

# ---- cages/counting_sets
STATED["counting-circles"] = (
    Statement(
        "circle diamond square line cell",
        "how many|digit of (time|circle)|that many|exactly (n|x) (time|circle)|count circle & that (same )?digit|digit n|same digit|it appear|itself",
        name="counting circle",
        words="exactly time instance occur n x total sum anywhere across count there mean throughout copy including",
        unless="not|surround|adjacent|row|column|<box>|see|that line|own line",
        branches=True,
        whole=together,
    ),
)

def _clones(said: Said) -> Iterable[Arguments]:
    """Areas of one colour and shape, without turning."""
    alike: dict[object, list[tuple[Cell, ...]]] = {}
    for mark in said.marks:
        cells = sorted(mark.cells)
        shape = tuple((cell.row - cells[0].row, cell.column - cells[0].column) for cell in cells)
        alike.setdefault((mark.look, shape), []).append(tuple(cells))
    if any(len(areas) == 1 for areas in alike.values()):
        return []
    return [{"cells": areas[0], "copy": copy} for areas in alike.values() for copy in areas[1:]]


STATED["clone"] = (
    Statement(
        "area cage",
        "same (digit|arrangement) & same (relative )?(position|arrangement|place|order|location)",
        name="clone",
        also="not (rotation|rotate|reflection)( or (reflection|reflect|rotation))?",
        words="shape size exact exactly other both same up",
        whole=_clones,
    ),
)

# ---- marks/digit_marks
def _parity(word: str, other: str, on: str) -> tuple[Statement, ...]:
    return (Statement(on, word, words="only shaded", also="may only", unless=f"{other}|not|sum|count|how many|digit of|adjacent|alternate", colour="grey", branches=True),)


STATED["odd"] = _parity("odd", "even", "circle square cell diamond line")
STATED["even"] = _parity("even", "odd", "square circle cell diamond line")
STATED["quad"] = (
    Statement(
        "quadruple",
        "surround|touch|around|round|adjacent|4 cell|2x2 & appear|place|contain|is in|present|found|occur|go",
        name="quadruple( circle| clue)?",
        also="4|2x2|if ... (double|more than once) ... (double|that many time|as many time).*|[?] ... (may|any|unknown).*|<anyorder>",
        words="immediately least once somewhere among corner copy instance overlap intersection order area block list listed",
        unless="not|sum|larger|smaller|how many",
        each=listing("digits"),
    ),
)
STATED["pencilmarks"] = (
    Statement("pencilmark", "only|one of|candidate", words="possible small option may allowed", each=listing("digits")),
)

# ---- marks/extremes
def _extreme(name: str, way: str, word: str, opposite: str) -> tuple[Statement, ...]:
    def clue(mark: Mark, said: Said) -> Arguments | None:
        return {"cells": mark.cells} if mark.label in ("", way) else None

    return (
        Statement(
            "cell",
            f"{word} (digit )?than & adjacent|surround|share|around|touch|orthogonal|side",
            name=name,
            also="not (fortress|shaded|grey|marked|such)|4",
            words=f"orthogonal white unshaded other edge arrow point {way}ward {way} sign fortress directly face",
            unless=f"{opposite} than|sum|diagonal",
            each=clue,
        ),
    )


STATED["maximum"] = _extreme("fortress( cell)?|maximum cell", "out", "larger", "smaller")
STATED["minimum"] = _extreme("minimum cell", "in", "smaller", "larger")

# ---- marks/indexers
def _whole_lines(word: str) -> Whole:
    def clues(said: Said) -> Iterable[Arguments]:
        lines = said.board.grid.columns if word == "column" else said.board.grid.rows
        lists = re.findall(rf"\b{word} ((?:\d+ |and |or )*\d+)", said.text)
        places = sorted({int(place) for found in lists for place in re.findall(r"\d+", found)})
        fits = places and all(1 <= place <= len(lines) for place in places)
        return [{"cells": [cell for place in places for cell in lines[place - 1]]}] if fits else []

    return clues


def _indexing(word: str, other: str) -> tuple[Statement, ...]:
    words = "position location index where located same operate work way true likewise similarly respectively placement"
    first = rf"^(?!.*{other} \d).*{word} \d+"
    return (
        Statement("", rf"{first} & show|index & (its|that|their|same|this) {other}", also=r"\d+|or", words=f"{words} {word}", unless="<colour>", whole=_whole_lines(word)),
        Statement("", rf"{first} & same (way|rule|is true)|likewise|similarly", also=r"\d+|or", words=f"{words} {word} {other}", whole=_whole_lines(word)),
        Statement("cell frame", f"{word} digit ... (its|that|their|same) {other}", name=f"{word} indexer", words=words),
    )


STATED["column-indexer"] = _indexing("column", "row")
STATED["row-indexer"] = _indexing("row", "column")
STATED["numbered-room"] = (
    Statement(
        "outside",
        "nth|xth|n th|x th & first|next to|nearest|closest",
        name="numbered room",
        words="n x direction position row column look see side count start view edge",
        also="or",
        unless="sum",
    ),
)

# ---- outside
def _crusts(mark: Mark, said: Said) -> Arguments | None:
    crusts = sorted(said.arguments.get(end, usual) for end, usual in (("first", said.board.digits[0]), ("last", said.board.digits[-1])))
    return {"at": mark.at, "sum": mark.label, "crusts": None if crusts == [said.board.digits[0], said.board.digits[-1]] else crusts}


BESIDE = "row column direction side edge relevant look see view count start"

STATED["sandwich"] = (
    Statement(
        "outside",
        "sum & between (digit )?{first} and (digit )?{last}|between (smallest|largest) and (smallest|largest)",
        name="sandwich( clue| sudoku| sum)?",
        also="or|not arrow|not contain # and # themselves|(exclude|not count) # and #( themselves)?",
        words=BESIDE + " located positioned",
        unless="product|diagonal",
        each=_crusts,
    ),
)
STATED["x-sum"] = (
    Statement(
        "outside",
        "sum|xsum & (first|nearest|closest) (x|n)",
        name="xsum( clue)?",
        also="or|(x|n) is (value of )?(first )?digit|void cell take place and sum 0 and x not reach past far edge",
        words=BESIDE + " continue away x n next closest nearest adjacent met encountered including itself same first box",
        unless="diagonal|product|-",
    ),
)
STATED["skyscraper"] = (
    Statement(
        "outside",
        "how many|digit of|count & see & skyscraper|building",
        name="skyscraper( clue)?",
        also="or|(digit|cell) ... (represent|is) ... (height|skyscraper|building).*|(taller|larger) ... (block|obscure|hide).*",
        words=BESIDE + " across may vantage point height n shorter smaller behind whose",
        unless="diagonal|sum|cage",
    ),
)
STATED["frame-sum"] = (
    Statement("outside", "sum & (first|nearest|closest) 3", name="frame (sum|sudoku)", also="or", words=BESIDE),
)
STATED["island-sum"] = (
    Statement("outside", "sum & island|unshaded & row|column", also="or", words=BESIDE, unless="first|between|group|shaded"),
)

# ---- shading
_SHADING = "shade unshaded shaded colour some other rest remaining leave square region area group block entirely completely fully orthogonal join contiguous both"

STATED["nurikabe"] = (
    Statement(
        "",
        "ocean|sea|water|shaded & join|contiguous & not ... 2x2|not 2x2",
        name="nurikabe",
        also="(each cell is|shade|colour) ... (ocean|sea|water) ... (or )?... island( unshaded)?|island not touch orthogonal( but they may touch diagonal)?"
        "|each orthogonal join group of island cell is one island|island may touch (at corner|diagonal)|or",
        words=_SHADING + " blue green",
        unless="unshaded cell ... join|or unshaded|loop|path|yin",
    ),
)
STATED["yin-yang"] = (
    Statement(
        "",
        "shade|colour & unshaded|each colour|both colour|same colour & join|contiguous & not 2x2",
        name="yin yang",
        also="2 (different )?(colour|shade)|or|may|not 2x2 ... (may |or )*.*",
        words=_SHADING + " entire constitute too different",
        unless="island|ocean|edge|loop|path",
    ),
)
STATED["cave"] = (
    Statement("", "unshaded ... join & shaded ... (touch|join) ... (edge|border)", words=_SHADING, unless="2x2"),
)
STATED["island-distinct"] = (Statement("", "island & <unrepeated>", strict=True),)
STATED["island-size-digit"] = (
    Statement("", "island & contain digit & (digit of cell|size)", also="# cell island ... digit #", words="sum same"),
)
STATED["edge-sweeper"] = (
    Statement("circle", "how many & (edge|side) ... (4 )?corner & border of island", also="8|4|everything outside grid not island.*|circle may is on either shade.*", words="surround part count"),
)
STATED["shaded"] = (Statement("own", "blue cell is (shown as )?shaded"),)
STATED["unshaded"] = (Statement("own", "green cell is (shown as )?unshaded"),)

# ---- deconstruction
def _boxes(said: Said) -> Iterable[Arguments]:
    """The published sizes, unless the words name others."""
    found = re.search(r"(?:(\d+|one) (?:not overlap )?)?([1-5])x([1-5])\b", said.text)
    if not found:
        return [{} if min(said.board.grid.height, said.board.grid.width) >= 9 else {"box": "2x2"}]
    count, cells = 1 if found[1] == "one" else int(found[1] or 0), int(found[2]) * int(found[3])
    return [{"box": f"{found[2]}x{found[3]}", "count": None if count in (0, cells) else count}]


STATED["deconstruction"] = (
    Statement(
        "",
        r"[2-5]x[2-5] (square )?(box|region) & not overlap",
        name="deconstruction|deconstructed",
        also="(each|fill) ... ({low} to {high}|each digit once)|<unrepeated>|or|cell (outside|in not|not in) ... (is void|is empty|remain empty|not contain digit|not digit)( but have value of 0)?|(\\d+|one)( not overlap)? [2-5]x[2-5]",
        words="exist located solver square row column box region once exactly find",
        whole=_boxes,
    ),
)


def _void_numbers(said: Said) -> Iterable[Arguments]:
    most = said.arguments.get("max")
    return [{"max": None if most == sum(range(1, 10 if said.board.grid.width >= 9 else 5)) else most}]


STATED["void-x-sums"] = (
    Statement(
        "",
        "void cell on thermometer (and|or) arrow & (contain|have) digit",
        also="such digit is from 1 to {max}|or|xsum not extend beyond end of grid|void cell is counted as 0 for xsum( even if they contain digit)?"
        "|(xsum|sum of next x cell) .*direction.*|in each direction .* sum of next x cell.*|void among them take place and sum 0.*|and may repeat anywhere",
        words="valid xsum direction adjacent box line read like",
        whole=_void_numbers,
    ),
)
STATED["void-number"] = (Statement("number", name="some void digit is shown"),)
STATED["void"] = (Statement("own", "grey cell is void"),)
STATED["in-box"] = (Statement("own", "bracket in its corner lie in box"),)

# ---- regions, values
STATED["chaos-construction"] = (
    Statement(
        "",
        "divide grid into|region ... (located|determined|deduced|found) & region & join",
        name="chaos construction",
        also="#|not overlap|each cell (is part of|belong to) exactly one region",
        words="orthogonal consist size solver same",
        unless="island|shade|symmetric|galaxy",
    ),
)


def _special_cells(noun: str, changed: str) -> tuple[Statement, ...]:
    return (
        Statement(
            "",
            f"{noun} & row ... column ... <box>|9 ({noun}|cell ... {noun})",
            also=f"#|(each digit|{noun} cell|they|{noun}) ... (<range> )?... (exactly one {noun}|{noun} ... once|different digit|set of digit <range>)"
            f"|not pair {noun} ... same digit|{changed}",
            words="exactly per once complete purpose count contained its times exist located determined find hidden line cage row column box",
        ),
    )


STATED["doublers"] = _special_cells("doubler", "(value|count|worth) ... double ... (digit|value)")
STATED["negators"] = _special_cells("negator", "(value|count) ... (minus|negative) ... (digit|value)")

from skerry.rulebook.lines.digit_groups import thirds  # noqa: E402


def _allowing(holds: Callable[[int, int], bool]) -> Each:
    def clue(mark: Mark, said: Said) -> Arguments:
        digits = said.board.digits
        after = {a: " ".join(str(b) for b in digits if holds(a, b)) for a in digits}
        return {"cells": mark.cells, "allows": "; ".join(f"{a} > {after[a]}" for a in digits if after[a])}

    return clue


STATED["relation"] = tuple(
    Statement("line", f"adjacent|join & {says}", words="other", strict=True, branches=True, each=_allowing(holds))
    for says, holds in {
        "(is|contain) consecutive|differ (by|of) (exactly )?(1|one)": lambda a, b: abs(a - b) == 1,
        "<twice>": lambda a, b: a == 2 * b or b == 2 * a,
        "integer quotient|one is (multiple|factor|divisor) of other": lambda a, b: 0 in (a, b) or not a % b or not b % a,
    }.items()
)
STATED["no-parity-triples"] = (
    Statement(
        "",
        "3 & row & column & not .*(same parity|odd .*even|even .*odd).*",
        also="or|not|3",
        words="string run line adjacent consecutive occur there",
        strict=True,
    ),
)
STATED["friendly"] = (
    Statement(
        "cell cage circle diamond",
        "(match|same|correspond|friendly) & row (digit )?(or )?(its )?column (digit )?or (its )?box",
        name="friendly( cell)?",
        words="least either",
        strict=True,
    ),
)
STATED["full-rank"] = (Statement("outside", "rank & row & column & digit digit", name="full rank", also="#|or", words=BESIDE + " consider read smallest largest represent"),)


def _first_cells(mark: Mark, said: Said) -> Arguments | None:
    cells = said.board.grid.seen_from(mark.at)[: said.arguments["count"]] if mark.at else ()
    return listing("digits")(replace(mark, cells=cells), said)


STATED["contains"] += (
    Statement("outside", "(in|among|within) (one of )?(first|nearest|closest) {count} cell", also="or|<anyorder>", words=BESIDE + " insert somewhere", unless="sum", each=_first_cells),
)


def _thirds_alike(mark: Mark, said: Said) -> Arguments | None:
    """Three digits fill a diagonal only if each box has them all."""
    parts = [[cell for cell in mark.cells if cell in box.cells] for box in said.board.boxes]
    parts = [cells for cells in parts if cells]
    return {"groups": parts} if {len(cells) for cells in parts} == {3} else None


STATED["same-digits"] = (
    Statement("diagonal", "(only|exactly) (contain )?3 different digit", name="antidiagonal", words="main long both", each=_thirds_alike),
)


def _odd_lot(mark: Mark, said: Said) -> Arguments | None:
    words = said.text.split()
    return {"cells": mark.cells, "parity": "odd" if "odd" in words else "even", "itself": "not" not in words}


STATED["parity-count"] = (
    Statement(
        "started-line",
        "circle|square & (digit of|how many) (odd|even) <digit>",
        name="odd lot",
        also="(not )?contain (itself|circle cell)",
        words="count sum join own",
        unless="odd .*even|even .*odd",
        each=_odd_lot,
    ),
)
STATED["all-indexers"] = (
    Statement(
        "",
        "each (possible )?(column )?indexer ... (is )?(shown|marked)|each cell ... right as column indexer is framed",
        also="negative constraint",
        strict=True,
    ),
)
STATED["digit-subset"] = (
    Statement(
        "",
        "(only|exactly|choose|select|use) {count} (different )?(of )?digit (from |of )?{low} to {high}",
        name="mean mini",
        words="which find",
        strict=True,
    ),
)
