"""Questions for z3. Its effort is counted in its own steps, so answers do not depend on a clock.

Importing this module loads z3, and a check cannot be interrupted: call it in a child process.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm

import z3

from pactui.theory.cancel import checkpoint
from pactui.theory.families.polynomials import Monomial, Polynomial, is_square
from pactui.theory.families.roots import Root
from pactui.theory.families.signs import FALSE, TRUE, Signs, joined, polynomials_in

STEPS = 200_000  # about a tenth of a second
_SPELT_OUT = 40  # a longer range is left to integer arithmetic


@dataclass(frozen=True)
class SolverReply:
    """`possible` is None if the solver gave up."""

    possible: bool | None
    values: dict[str, Fraction | Root] = field(default_factory=dict)
    conflict: tuple[int, ...] = ()
    """If impossible: the numbers of some of the chosen claims that cannot all hold."""


def variable(name: str, offset: Fraction | int = 0) -> Polynomial:
    return Polynomial.of([((name,), Fraction(1)), ((), Fraction(offset))])


class Solver:
    """Facts that always hold, and numbered claims of which each question chooses some.

    A question goes first to linear arithmetic, with each product as an unknown of its own.
    That allows more than the truth does, so its "impossible" is a proof.
    """

    def __init__(self, facts: Iterable[Signs], ranges: dict[str, range] | None = None) -> None:
        self._context = z3.Context()
        self._linear = z3.SimpleSolver(ctx=self._context)
        self._symbols: dict[Monomial, str] = {}
        self._declared: dict[str, z3.ExprRef] = {}
        self._facts: list[z3.BoolRef] = []
        self._claims: list[z3.BoolRef] = []
        self._switches: list[z3.BoolRef] = []
        self._whole: list[z3.BoolRef] = []
        self._lone: dict[str, None] = {}
        self._has_products = False
        for fact in facts:
            self.add(fact)
        for name, span in (ranges or {}).items():
            self.limit(name, span)

    def add(self, fact: Signs) -> None:
        linear, exact = self._both(fact)
        self._linear.add(linear)
        self._facts.append(exact)

    def limit(self, name: str, span: range) -> None:
        def between(low: int, high: int) -> Signs:
            return joined("and", [variable(name, -low), -variable(name, -high)])

        self.add(between(span.start, span.stop - 1))
        if span.stop - span.start <= _SPELT_OUT:
            self.add(joined("or", (between(value, value) for value in span)))
        else:
            self._whole.append(z3.IsInt(self._declared[self._symbol((name,))]))
            self._linear.add(self._whole[-1])

    def claim(self, formula: Signs) -> int:
        linear, exact = self._both(formula)
        self._switches.append(z3.Bool(str(len(self._claims)), self._context))
        self._linear.add(z3.Implies(self._switches[-1], linear))
        self._claims.append(exact)
        return len(self._claims) - 1

    def require_one(self, claims: Sequence[int]) -> None:
        """From now on, at least one of these holds."""
        self._linear.add(self._any([self._switches[claim] for claim in claims]))
        self._facts.append(self._any([self._claims[claim] for claim in claims]))

    def _any(self, parts: list[z3.BoolRef]) -> z3.BoolRef:
        """z3.Or spends most of its time checking its arguments' types."""
        terms = (z3.Ast * len(parts))(*(part.as_ast() for part in parts))
        return z3.BoolRef(z3.Z3_mk_or(self._context.ref(), len(parts), terms), self._context)

    def ask(
        self, claims: Sequence[int] = (), effort: float = 1, products: bool = True
    ) -> SolverReply:
        """Without `products` only the linear question is put, which is much the quicker."""
        checkpoint()
        self._linear.set("rlimit", int(STEPS * effort))
        verdict = self._linear.check(*(self._switches[claim] for claim in claims))
        if verdict == z3.unsat:
            conflict = sorted(int(each.decl().name()) for each in self._linear.unsat_core())
            return SolverReply(False, conflict=tuple(conflict))
        solver = self._linear
        if self._has_products:
            if not products:
                return SolverReply(None)
            verdict, solver = self._with_products(claims, effort, verdict == z3.sat)
        if verdict == z3.sat:
            return SolverReply(True, self._values(solver.model()))
        return (
            SolverReply(False, conflict=tuple(claims)) if verdict == z3.unsat else SolverReply(None)
        )

    def _with_products(
        self, claims: Sequence[int], effort: float, has_hint: bool
    ) -> tuple[z3.CheckSatResult, z3.Solver]:
        """Keeping the linear answer's lone unknowns often leaves little to solve: for a disc,
        only the radius."""

        def check(steps: float, *more: z3.BoolRef) -> tuple[z3.CheckSatResult, z3.Solver]:
            solver = z3.Tactic("smt" if self._whole else "qfnra-nlsat", self._context).solver()
            solver.set("rlimit", int(steps))
            solver.add(*self._facts, *self._whole, *more, *(self._claims[i] for i in claims))
            return solver.check(), solver

        if has_hint and self._lone:
            model, lone = self._linear.model(), [self._declared[each] for each in self._lone]
            kept = (each == model.eval(each, model_completion=True) for each in lone)
            if (hinted := check(STEPS * effort / 4, *kept))[0] == z3.sat:
                return hinted
        return check(STEPS * effort)

    def _values(self, model: z3.ModelRef) -> dict[str, Fraction | Root]:
        return {
            monomial[0]: _number(model.eval(self._declared[symbol], model_completion=True))
            for monomial, symbol in self._symbols.items()
            if len(monomial) == 1
        }

    def _symbol(self, monomial: Monomial) -> str:
        if monomial not in self._symbols:
            self._symbols[monomial] = symbol = f"v{len(self._symbols)}"
            self._declared[symbol] = z3.Real(symbol, self._context)
            if is_square(monomial):
                self._linear.add(self._declared[symbol] >= 0)
        return self._symbols[monomial]

    def _both(self, formula: Signs) -> tuple[z3.BoolRef, z3.BoolRef]:
        """With products as unknowns, and as it is. z3 reads text faster than it builds terms."""

        def read(write: Callable[[Monomial], str]) -> z3.BoolRef:
            text = f"(assert {_text(formula, write)})"
            used = {word: self._declared[word] for word in _symbols_in(text)}
            return z3.parse_smt2_string(text, decls=used, ctx=self._context)[0]

        linear = read(self._symbol)
        monomials = (monomial for each in polynomials_in(formula) for monomial, _ in each.terms)
        self._lone |= {self._symbol(each): None for each in monomials if len(each) == 1}
        if all(polynomial.degree <= 1 for polynomial in polynomials_in(formula)):
            return linear, linear
        self._has_products = True
        return linear, read(lambda monomial: " ".join(self._symbol((n,)) for n in monomial))


def _symbols_in(text: str) -> list[str]:
    return [word for word in text.replace(")", " ").split() if word.startswith("v")]


def _text(formula: Signs, write: Callable[[Monomial], str]) -> str:
    if isinstance(formula, Polynomial):
        terms = []
        for monomial, each in formula.primitive().terms:
            number = f"{each}.0" if each > 0 else f"(- {-each}.0)"
            terms.append(f"(* {number} {write(monomial)})" if monomial else number)
        return f"(>= (+ 0.0 {' '.join(terms)}) 0.0)"
    if formula in (TRUE, FALSE):
        return "true" if formula == TRUE else "false"
    return f"({formula.word} {' '.join(_text(part, write) for part in formula.parts)})"


def _number(value: z3.ExprRef) -> Fraction | Root:
    if not z3.is_algebraic_value(value):
        return Fraction(value.as_fraction())
    polynomial = z3.AstVector(z3.Z3_algebraic_get_poly(value.ctx_ref(), value.as_ast()), value.ctx)
    coefficients = [each.as_fraction() for each in polynomial]
    scale = lcm(*(each.denominator for each in coefficients))
    near, error = value.approx(24).as_fraction(), Fraction(1, 10**22)
    return Root(tuple(int(each * scale) for each in coefficients), near - error, near + error)
