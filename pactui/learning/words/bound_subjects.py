"""What a bound is applied to: a named class, a typed size or a VC dimension."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from pactui.errors import InputError
from pactui.notation.numbers import parse_ln_size
from pactui.notation.text import harmless, shortened
from pactui.report.magnitudes import show_exp, show_whole
from pactui.theory.bounds.sample_bounds import FINITE_KINDS, VC_KINDS
from pactui.theory.classes.facts import vc_dimension
from pactui.theory.classes.sizes import CLASS_NAMES, clause_count, ln_size, loose_clause_count
from pactui.theory.precise import Real, ln, precisely

LOOSE = "k-cnf-loose"
CLASS_ROWS = (*CLASS_NAMES[:2], LOOSE, *CLASS_NAMES[2:])
ROWS = (*CLASS_ROWS, "size", "vc")


@dataclass(frozen=True)
class Subject:
    row: str
    title: str
    count: str
    """Its size as a formula with the numbers put in."""
    size: Real
    """ln|H|, or the dimension in the `vc` row."""
    n: int = 0
    k: int = 0

    @property
    def is_class(self) -> bool:
        return self.row not in ("size", "vc")

    @property
    def kinds(self) -> tuple[str, ...]:
        return VC_KINDS if self.row == "vc" else FINITE_KINDS

    @property
    def dimension(self) -> int | None:
        name = "k-cnf" if self.row == LOOSE else self.row
        return vc_dimension(name, self.n, self.k) if self.is_class else None

    def size_for(self, kind: str) -> Real:
        if kind in self.kinds:
            return self.size
        if self.row == "vc":
            raise InputError(f"The {kind} bound needs a size or a class, not a VC dimension.")
        if self.dimension is None:
            raise InputError(
                f"The {kind} bound needs a VC dimension, and none is known for {self.title}."
            )
        return self.dimension


@lru_cache(maxsize=512)
def class_subject(name: str, n: int, k: int) -> Subject:
    if name == LOOSE:
        clauses = loose_clause_count(n, k)
        with precisely():
            return Subject(name, f"{k}-CNF, ΣC(2n,i)", _two_to(clauses), clauses * ln(2), n, k)
    size = ln_size(name, n, k)
    title, count = _title_and_count(name, n, k, size)
    return Subject(name, title, count, size, n, k)


def _title_and_count(name: str, n: int, k: int, size: Decimal) -> tuple[str, str]:
    match name:
        case "conjunction":
            return "conjunctions", f"3^{n}"
        case "k-cnf" | "k-dnf":
            return f"{k}-{name[2:].upper()}", _two_to(clause_count(n, k))
        case "k-term-dnf":
            return f"{k}-term DNF", f"3^{n * k}"
        case "k-dt":
            return f"depth-{k} trees", show_exp(size, whole=True)
        case "k-dl":
            with precisely():
                terms = _operand(clause_count(n, k) + 1)
            return f"{k}-decision lists", f"3^{terms}·{terms}!"
    return "all functions", f"2^(2^{n})"


def _two_to(power: Decimal) -> str:
    return f"2^{_operand(power)}"


def _operand(whole: Decimal) -> str:
    return str(int(whole)) if whole < 10**12 else f"({show_whole(whole, 0)})"


def size_subject(text: str, variables: Mapping[str, int]) -> Subject:
    """A size as the user typed it, which may use the given variables."""
    typed = shortened(" ".join(harmless(text).split()), 40)
    return Subject("size", f"|H| = {typed}", typed, _ln_typed(text, tuple(variables.items())))


@lru_cache(maxsize=256)
def _ln_typed(text: str, variables: tuple[tuple[str, int], ...]) -> Decimal:
    return parse_ln_size(text, {name: Fraction(value) for name, value in variables})


def dimension_subject(dimension: int) -> Subject:
    return Subject("vc", f"VC dimension {show_whole(dimension, 12)}", "any", dimension)
