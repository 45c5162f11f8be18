"""Boolean and integer expressions over unknowns, connected areas, and their plain evaluation."""

from skerry.logic.areas import (
    Area,
    GroupClaim,
    Members,
    area,
    connected,
    flood,
    group_of,
    joined,
    known_group,
)
from skerry.logic.booleans import (
    alike,
    all_of,
    among,
    any_of,
    at_most_one,
    both,
    conjuncts,
    either,
    implies,
    negate,
    none_of,
    truth,
    unlike,
)
from skerry.logic.constraint import Arguing, Argument, Constraint, Fault, House, ImpliedConstraint, Unrepeated
from skerry.logic.facts import Address, Fact
from skerry.logic.integers import (
    DISTANCE,
    LARGER,
    QUOTIENT,
    REMAINDER,
    SMALLER,
    TIMES,
    IntLike,
    applied,
    at_most,
    between,
    choose,
    count,
    differ,
    distinct,
    divided,
    equal,
    less,
    mapped,
    minus,
    number,
    one_of,
    total,
    weighted,
)
from skerry.logic.nodes import FALSE, TRUE, BoolExpr, IntExpr, State, Var, variables
from skerry.logic.totals import GroupTotals, group_leaders, group_total
