"""CNF and DNF, and multiplying one out into the other.

A clause is kept as the term that makes it false: x1 ∨ ¬x2 as ¬x1 ∧ x2. So either form is a
list of terms, with the label that an input gets when one of them holds: 1 in a DNF, 0 in a CNF.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import prod
from operator import and_

from pactui.theory import limits
from pactui.theory.boolean.concepts import And, Concept, Conjunction, Constant, Literal, Not, Or
from pactui.theory.cancel import checkpoint


def _opposites(term: Conjunction) -> list[Conjunction]:
    """The opposite of each literal, as a term of its own."""
    return [Conjunction.of([each.opposite()]) for each in term.literals]


def clause_against(term: Conjunction) -> Concept:
    """The clause that is false exactly where the term is true."""
    parts = tuple(_opposites(term))
    return Constant(False) if not parts else parts[0] if len(parts) == 1 else Or(parts)


@dataclass(frozen=True)
class NormalForm:
    terms: tuple[Conjunction, ...]
    label: bool
    """True for a DNF, False for a CNF."""

    @property
    def width(self) -> int:
        """The most literals in one term or clause."""
        return max((term.size for term in self.terms), default=0)

    @property
    def parts(self) -> tuple[Concept, ...]:
        """The terms of a DNF or the clauses of a CNF."""
        return self.terms if self.label else tuple(map(clause_against, self.terms))

    @property
    def formula(self) -> Concept:
        parts = self.parts
        if len(parts) < 2:
            return parts[0] if parts else Constant(not self.label)
        return Or(parts) if self.label else And(parts)


def disjoint_pairs(j: int) -> NormalForm:
    """(x1 ∨ x2) ∧ (x3 ∨ x4) ∧ …: j clauses whose shortest DNF has 2^j terms."""
    return NormalForm(tuple(Conjunction(0, 0b11 << 2 * i) for i in range(j)), False)


def as_form(concept: Concept, label: bool) -> NormalForm | None:
    """The DNF (label 1) or CNF (label 0) that the concept is written as, if it is one."""
    terms = _terms_giving(concept, label)
    return None if terms is None else NormalForm(tuple(terms), label)


def _terms_giving(concept: Concept, label: bool) -> list[Conjunction] | None:
    match concept:
        case Constant(value):
            return [Conjunction()] if value == label else []
        case Conjunction():
            return [concept] if label else _opposites(concept)
        case Not(part):
            return _terms_giving(part, not label)
        case And(parts) | Or(parts):
            found = [_terms_giving(part, label) for part in parts]
            terms = [term for each in found for term in each or ()]
            if None in found:
                return None
            if isinstance(concept, Or) == label:
                return terms
            if all(len(each or ()) == 1 for each in found):
                return [Conjunction.of(each for term in terms for each in term.literals)]
    return None


@dataclass(frozen=True)
class Expansion:
    """The first few brackets of one form, multiplied out into the other."""

    brackets: int
    form: NormalForm
    products: int = 0
    """How many products the last bracket gave, before any was dropped."""
    contradictory: int = 0
    """How many of them held both x and ¬x."""

    @property
    def absorbed(self) -> int:
        """How many were repeats, or contained a shorter one."""
        return max(0, self.products - self.contradictory - len(self.form.terms))


def require_room(form: NormalForm) -> None:
    """No stage is larger than the choices of literals, or than the terms those literals make."""
    choices = prod(max(1, term.size) for term in form.terms)
    used = reduce(and_, form.terms, Conjunction())
    both_signs = (used.plain & used.negated).bit_count()
    terms = 3**both_signs << used.variables.bit_count() - both_signs
    things = "clauses at worst" if form.label else "terms at worst"
    limits.require(min(choices, terms), limits.DNF_TERMS, things)


def empty_product(form: NormalForm) -> Expansion:
    require_room(form)
    return Expansion(0, NormalForm((Conjunction(),), not form.label))


def next_product(form: NormalForm, last: Expansion) -> Expansion:
    terms = last.form.terms
    choices = [each.opposite() for each in form.terms[last.brackets].literals]
    clashes = sum(term.has(choice.opposite()) for term in terms for choice in choices)
    longer = NormalForm(tuple(_times(terms, choices)), not form.label)
    return Expansion(last.brackets + 1, longer, len(terms) * len(choices), clashes)


def every_product(form: NormalForm, last: Expansion) -> Iterator[Conjunction]:
    """What the next bracket gives, before any is dropped."""
    choices = _opposites(form.terms[last.brackets])
    return (term & choice for term in last.form.terms for choice in choices)


def multiply_out(form: NormalForm) -> Iterator[Expansion]:
    """Turn a CNF into a DNF, or a DNF into a CNF, one bracket at a time."""
    yield (stage := empty_product(form))
    for _ in form.terms:
        yield (stage := next_product(form, stage))


def other_form(form: NormalForm) -> NormalForm:
    *_, last = multiply_out(form)
    return last.form


def _times(terms: Sequence[Conjunction], choices: Sequence[Literal]) -> Iterator[Conjunction]:
    """A term that has one of the choices already stays, and only such a term can absorb."""
    singles = [Conjunction.of([choice]) for choice in choices]
    absorbers = [
        _SubsetFinder(term.without(single) for term in terms if term.has(choice))
        for choice, single in zip(choices, singles, strict=True)
    ]
    bracket = Conjunction.of(choices)
    for term in terms:
        checkpoint()
        if term.without(bracket) != term:
            yield term
            continue
        for single, absorber in zip(singles, absorbers, strict=True):
            longer = term & single
            if not longer.contradictory and not absorber.has_part_of(term):
                yield longer


class _SubsetFinder:
    """Terms, indexed by literal, to ask whether any of them is part of a given term."""

    def __init__(self, terms: Iterable[Conjunction]) -> None:
        self._all = 0
        self._having: dict[Literal, int] = {}
        for i, term in enumerate(terms):
            checkpoint()
            self._all |= 1 << i
            for each in term.literals:
                self._having[each] = self._having.get(each, 0) | 1 << i

    def has_part_of(self, term: Conjunction) -> bool:
        ruled_out = 0
        for each, having in self._having.items():
            if not term.has(each):
                ruled_out |= having
        return ruled_out != self._all
