"""Random twists that are well typed, from a grammar of the whole language.

In a form, `<N>` is a number, `<B>` a truth, `<C>` a cell, `<O>` a cell or `None`, `<L>` a list of numbers,
`<K>` a list of cells, `<S>` a set of cells, `<G>` a list of such sets, `<T>` a set of numbers and `<D>` a
dictionary of numbers. `<B c>` may also read the names after the space, whose first letter says their type.
"""

import re

LEAVES = {
    "N": ["digit(<C>)", "digit(<C>)", "int(shaded(<C>))", "<I>"],
    "I": ["0", "1", "1", "2", "3", "-1", "-2"],
    "B": ["shaded(<C>)", "unshaded(<C>)", "shaded(<C>)", "(digit(<C>) > 1)", "in_box(<C>)"],
    "C": ["cell", "cells[-1]", "grid[0]", "grid[1]", "grid[2]", "grid[3]", "grid[-1]", "grid[-2]"],
    "O": ["step(<C>, <W>, digit(<C>) - 1)"],
    "W": ['"right"', '"down"', '"left"', '"up"', '"down-right"'],
    "L": ["[digit(c) for c in <K>]", "[digit(c) for c in grid if shaded(c)]", "[<N>, <N>, <I>]"],
    "K": ["cells", "grid", "rows[0]", "neighbours(<C>)", "[c for c in grid if unshaded(c)]"],
    "S": ["island(<C>)", "group(<C>)", "box(<C>)"],
    "G": ["islands()", "boxes()"],
    "T": ["set(<L>)"],
    "D": ["{d: 0 for d in range(4)}", "{1: <N>, 2: <I>}"],
    "F": ["shaded", "unshaded", "(lambda c: digit(c) == 2)"],
    "E": ["", "", "<I>", "<N>"],
    "R": ["==", "!=", "<", "<=", ">", ">="],
    "J": ["", "", ", diagonal=True", ", joined=lambda a, b: digit(a) <= digit(b)"],
}
FORMS = {
    "N": """
        (<N> + <N>); (<N> - <N>); (<N> * <N>); (<N> % <N>); (<N> // <N>); (<N> % 3); (-<N>); abs(<N> - <N>)
        (<N> ** 2); (2 ** digit(<C>)); divmod(<N>, 2)[1]; (<N> if <B> else <N>); (<N> or <N>); (<N> and <N>)
        sum(<L>); sum(<L>, <N>); len(<L>); len(<K>); len(<S>); len(<G>); len(<T>); product(<L>[:3]); int(<B>)
        min(<L>); max(<L>, default=<N>); max(<N>, <N>); min(<T>, default=0); <L>[<N>]; <L>[<I>]; <C>.row
        next((<N c> for c in <K> if <B c>), <N>); <L>.count(<N>); <L>.index(<N>); <K>.index(<C>); <C>.column
        sum(<B c> for c in <K>); sum(digit(c) for c in <S>); sum(<N s> for s in <G>); sum(<T>); digit(<O>)
        max(<L>, key=lambda n: <N n>); <D>[<N>]; <D>.get(<N>, <N>); len(<D>); Counter(<L>)[<N>]
        max(Counter(<L>).values(), default=0); (lambda n, c=<C>: <N n c>)(<N>); sum(map(digit, <K>))""",
    "B": """
        (<N> <R> <N>); (<N> <R> <N>); (<N> <R> <N> <R> <N>); (not <B>); (<B> and <B>); (<B> or <B>)
        (<B> == <B>); (<B> ^ <B>); (<B> & <B>); (<B> | <B>); (<B> if <B> else <B>); (<N> in <L>); bool(<L>)
        (<N> not in <T>); (<C> in <S>); (<O> in <K>); (<C> <R> <C>); (<L> <R> <L>); (<K> <R> <K>); (not <S>)
        (<S> <R> <S>); (<T> <R> <T>); ((<N>, <N>) <R> (<N>, <N>)); all(<B c> for c in <K>); (<O> is None)
        any(<B n> for n in <L>); all(<B s> for s in <G>); distinct(<L>); distinct(<K>); distinct(<G>)
        same(<L>); same(<K>); connected(<K><J>); connected(<S><J>); same_box(<C>, <C>); void(<C>)
        (<D> == <D>); (<N> in <D>); (Counter(<L>) == Counter(<L>)); <S>.isdisjoint(<K>); <T>.issubset(<L>)
        (<S> in <G>); (("a" if <B> else "ab") in "cab"[:2]); ((<C>.row, <N>) in list(zip(<L>, <L>)))""",
    "C": """
        <K>[<N>]; <K>[0]; <K>[-1]; (<C> if <B> else <C>); (<O> or <C>); min(<S>, default=<C>); max(<K>)
        next((c for c in <K> if <B c>), <C>); max(<K>, key=lambda c: <N c>); grid[<N> % 4]
        min(<K>, key=lambda c: (<N c>, -c.column))""",
    "O": "step(<C>, <W>, <N>); cell_at(<N>, <N>); next((c for c in <K> if <B c>), None)",
    "L": """
        [<N c> for c in <K>]; [<N c> for c in <K> if <B c>]; [<N n> for n in <L> if <B n>]; (<L> + <L>)
        <L>[<E>:<E>]; <L>[<E>:<E>:2]; <L>[<E>:<E>:-1]; <L>[<E>:<E>:-2]; sorted(<L>); sorted(<T>); (<L> * 2)
        sorted(<L>, reverse=True); sorted(<L>, key=lambda n: <N n>); list(reversed(<L>)); [*<L>, <N>]
        list(range(<N> % 4)); list(range(<N> % 5, <N> % 3, -1)); (<L> if <B> else <L>); (<L> or <L>)
        [n - n2 for n, n2 in zip(<L>, <L>)]; [n * n2 for n, n2 in enumerate(<L>, <I>)]; list(<D>.values())
        [n2 - n for n, n2 in successive(<L>)]; [n + n2 for n, n2 in combinations(<L>[:4], 2)]; list(<D>)
        [<N k> for k in segments(<K>, <F>)]; [len(k) for k in segments(<K>, box)]; [<N s> for s in <G>]
        [<N c n> for c in <K>[:2] for n in <L c>[:2]]; sum([<L c> for c in <K>[:2]], [])
        [n + n2 for n, n2 in <D>.items()]
        [n - n2 for n, n2 in permutations(<L>[:3], 2)]; [n for _, n in sorted(zip(<L>[:3], <L>))]
        [len(k) for k in segments(<K>, lambda c: <N c> or None)]; list(filter(None, <L>))""",
    "K": """
        [c for c in <K> if <B c>]; until(<K>, <F>); until(<K>, lambda c: <B c>); ray(<C>, <W>); row(<C>)
        column(<C>); neighbours(<C>); sorted(<S>); <K>[<E>:<E>]; <K>[::-1]; (<K> + <K>); [<C>, <C>]
        sorted(<K>[:4]); sorted(<K>[:4], key=lambda c: <N c>, reverse=True); (<K> if <B> else <K>)
        segments(<K>, <F>)[<I>]; list(filter(<F>, <K>)); [c for c in [<O>, <O>] if c is not None]
        rows[<N> % 2]""",
    "S": """
        island(<C>); group(<C><J>); group(<C>, <K><J>); group(<K>, <S>); box(<C>); set(<K>); (<S> | <S>)
        (<S> & <S>); (<S> - <S>); (<S> ^ <S>); {c for c in <K> if <B c>}; <G>[<I>]; (<S> if <B> else <S>)
        max(<G>, key=len); neighbours(<S>); neighbours(<K>); <S>.union(<K>); <S>.difference(<K>)""",
    "G": "islands(); boxes(); groups(<K><J>); groups(<S><J>); groups(c for c in grid if <B c>)",
    "T": "set(<L>); {<N c> for c in <K>}; {<N>, <N>}; (<T> | <T>); (<T> - <T>); <T>.intersection(<L>)",
    "D": """
        {<N c>: <N c> for c in <K>[:3]}; dict(zip(<L>[:3], <L>)); {<N>: <N>, <I>: <N>}
        (<D> if <B> else <D>)""",
}
CHANGES = {
    "N": ["@ += <N>", "@ += 1", "@ -= <N>", "@ = <N>", "@ = @ * 2 % 5", "@, _ = <L>[:2]", "*_, @ = <L>"],
    "B": ["@ = <B>", "@ = not @", "@ |= <B>"],
    "C": ["@ = <C>"],
    "L": [
        *("@.append(<N>)", "@.append(<N>)", "@.extend(<L>[:2])", "@ += [<N>]", "@[<N>] = <N>", "@[-1] += 1"),
        *("@ = list(<L>)", "@.sort()", "@.reverse()", "@.remove(<N>)", "_, *@ = <L>"),
    ],
    "K": ["@.append(<C>)", "@ = list(<K>)", "@ = @[::-1]"],
    "S": ["@.add(<C>)", "@.discard(<C>)", "@.update(<K>)"],
    "T": ["@.add(<N>)", "@.discard(<N>)"],
    "D": ["@[<N>] = <N>", "@[digit(<C>)] += 1", "@[<I>] = @.get(1, 0) + 1", "@.update(<D>)"],
}
COPIES = {"L": "list", "K": "list", "S": "set", "T": "set", "D": "dict"}
"""A twist's lists are values, so Python must not be left to share one between two names."""
DIGESTS = {
    "N": "@",
    "B": "@",
    "C": "(@.row + 2 * @.column)",
    "L": "sum((i + 1) * (n + 1) for i, n in enumerate(@))",
    "K": "sum((i + 1) * (c.row + 2 * c.column) for i, c in enumerate(@))",
    "S": "sum(c.row + 2 * c.column for c in @)",
    "T": "(sum(@) + len(@))",
    "D": "sum((i + 1) * (n + @[n]) for i, n in enumerate(@))",
}


class Writer:
    def __init__(self, rng):
        self.rng, self.made, self.helpers = rng, 0, []

    def fill(self, form, names, depth):
        return re.sub(
            r"<([A-Z])((?: \w+)*)>", lambda m: self.part(m[1], [*names, *m[2].split() * 3], depth), form
        )

    def part(self, kind, names, depth):
        rng = self.rng
        fitting = [name for name in names if name[0].replace("u", "n").upper() == kind]
        if fitting and rng.random() < (0.25 if depth > 0 else 0.7):
            return rng.choice(fitting)
        if kind == "N" and depth > 0 and self.helpers and rng.random() < 0.3:
            return self.fill(f"{rng.choice(self.helpers)}(<C>, <N>)", names, depth - 1)
        deeper = kind in FORMS and depth > 0 and rng.random() < 0.8
        forms = re.split(r"\s*[;\n]\s*", FORMS[kind].strip()) if deeper else LEAVES[kind]
        return self.fill(rng.choice(forms), names, depth - 1)

    def name(self, kind):
        self.made += 1
        return f"{kind.lower()}_{self.made}"

    def start(self, names, count):
        kinds = self.rng.choices("NNNBCLLKSTD", k=count)
        made = [self.name(kind) for kind in kinds]
        lines = [
            f"{n} = {COPIES.get(k, '')}({self.part(k, names, 1)})" for n, k in zip(made, kinds, strict=True)
        ]
        return made, lines

    def block(self, names, own, depth, exits):
        return [
            line for _ in range(self.rng.randint(1, 2)) for line in self.statement(names, own, depth, exits)
        ]

    def statement(self, names, own, depth, exits):
        rng, roll = self.rng, self.rng.random()

        def inner(more=(), exits=exits):
            return ["    " + line for line in self.block([*names, *more], own, depth - 1, exits)]

        if depth > 0 and roll < 0.3:
            lines = [self.fill("if <B>:", names, 1), *inner()]
            lines += [self.fill("elif <B>:", names, 1), *inner()] if rng.random() < 0.2 else []
            return lines + (["else:", *inner()] if rng.random() < 0.4 else [])
        if depth > 0 and roll < 0.6:
            kind, over = rng.choice([("C", "list(<K>)[:4]"), ("C", "cells"), ("N", "<L>[:3]"), ("S", "<G>")])
            item = self.name(kind)
            if kind == "S" and rng.random() < 0.5:
                return [
                    self.fill(f"for {item} in {over}:", names, 1),
                    self.fill(f"    assert <B {item}>", names, 2),
                ]
            head = self.fill(f"for {item} in {'list(cells)' if over == 'cells' else over}:", names, 1)
            return [head, *inner([item] * 3, [*exits, "break", "continue"])]
        if exits and roll < 0.75:
            leave = self.fill(rng.choice(exits), names, 1)
            return [self.fill("if <B>:", names, 1), "    " + leave] if rng.random() < 0.8 else [leave]
        if roll > 0.93:
            return [self.fill("assert <B> or <B>, <N>", names, 1)]
        name = rng.choice(own)
        kind = "K" if name == "cells" else name[0].upper()
        return [self.fill(rng.choice(CHANGES[kind]).replace("@", name), names, 1)]

    def helper(self, names):
        name = self.name("H")
        own, lines = self.start([*names, "c0", "n0"], 1)
        inside = [*names, *own, "c0", "n0"]
        lines += self.block(inside, [*own, "n0"], 2, ["return <N>"])
        lines.append(f"return n0 + {DIGESTS[own[0][0].upper()].replace('@', own[0])}")
        self.helpers.append(name)
        return [f"def {name}(c0, n0):", *("    " + line for line in lines)]

    def twist(self, names):
        rng, lines = self.rng, []
        if rng.random() < 0.1:
            lines, names = ["n_0 = unknown(0, 1)"], [*names, "n_0"]
        if rng.random() < 0.25:
            return "\n".join([*lines, self.fill("assert <B>", names, 3)])
        if rng.random() < 0.25:
            lines += self.helper(names)
        own, start = self.start(names, rng.randint(1, 2))
        names = [*names, *own]
        lines += start + self.block(names, [*own, *own, "cell", "cells"], 2, [])
        digests = [DIGESTS[name[0].upper()].replace("@", name) for name in own]
        total = " + ".join([*digests, self.part("N", names, 2)])
        return "\n".join([*lines, f"assert ({total}) % 3 != {rng.randrange(3)}"])


def random_twist(rng, cells):
    shared = rng.random() < 0.15
    clues = [" ".join(rng.choices(cells, k=rng.randint(1, 4))) for _ in range(1 + shared)]
    twist = {"name": "random", "clues": clues, "each": Writer(rng).twist(["u"] * 2 * shared)}
    return twist | ({"unknowns": {"u": "0-2"}} if shared else {})
