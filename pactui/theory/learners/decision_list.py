"""Rivest's algorithm for k-decision lists (1987)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import Floats, Indices, members, unpack
from pactui.theory.boolean.concepts import And, Concept, Conjunction, DecisionList, Not, Or, Rule
from pactui.theory.boolean.terms import as_term, count_terms, short_terms
from pactui.theory.boolean.truth import as_conjunction, relevant_variables, tabulable
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.decision_lists import DecisionLists
from pactui.theory.learners.arrays.rules import ListArrays
from pactui.theory.learners.base import BatchLearner, Outcome, Stuck
from pactui.theory.learners.remaining import Remaining
from pactui.theory.sampling.sample import Example, Sample, every_row
from pactui.theory.sampling.sources import Source

_MEMBERSHIP_VARIABLES = 16


def rivest(rows: Sequence[Example], n: int, k: int) -> Iterator[Rule]:
    """Append a rule that covers rows of one label only, remove those rows, and repeat."""
    while rows:
        labels = {term: [label for x, label in rows if term(x)] for term in short_terms(n, k)}
        legal = [term for term in labels if len(set(labels[term])) == 1]
        if not legal:
            return
        best = min(legal, key=lambda term: (term.size, -len(labels[term])))
        yield Rule(best, labels[best][0])
        rows = [row for row in rows if not best(row.x)]


class LegalRule(NamedTuple):
    """A term that covers some of the rows left, all of one label."""

    term: Conjunction
    label: bool
    covers: int

    @property
    def rule(self) -> Rule:
        return Rule(self.term, self.label)


@dataclass(frozen=True)
class RuleStep:
    """One rule appended. `rules` ends with it; with no rows `left` it is the default."""

    rules: tuple[Rule, ...]
    chosen: LegalRule
    left: int
    picked: bool = False
    """The user chose it."""


@dataclass(frozen=True)
class StuckList(Stuck):
    """No legal rule exists for the rows that `rules` leave."""

    rules: tuple[Rule, ...] = ()


def legal_rules(rows: Remaining, n: int, k: int) -> Iterator[LegalRule]:
    """Best first: shortest, then most rows, then lowest variables, plain before negated."""
    negatives, positives = rows.counts
    if not negatives + positives:
        return
    if not negatives or not positives:
        yield LegalRule(Conjunction(), positives > 0, negatives + positives)
    for length in range(1, min(k, n) + 1):
        terms, covers, labels = rows.pure_terms(length)
        for i in np.argsort(-covers, kind="stable"):
            yield LegalRule(as_term(terms[:, i]), bool(labels[i]), int(covers[i]))


def construct(sample: Sample, k: int, picks: Sequence[Rule] = ()) -> Iterator[RuleStep | StuckList]:
    """`rivest` on bit sets, until no rows are left or no rule is legal.

    `picks` are the user's own first rules; `judge` must have found each one legal.
    """
    rows = Remaining(sample)
    rules: tuple[Rule, ...] = ()
    while sum(rows.counts):
        checkpoint()
        picked = len(rules) < len(picks)
        best = picks[len(rules)] if picked else next(legal_rules(rows, sample.n, k), None)
        if best is None:
            yield _stuck(sample, rules)
            return
        term = as_conjunction(best.term)
        assert term is not None
        chosen = LegalRule(term, best.label, sum(rows.remove(term)))
        rules += (chosen.rule,)
        yield RuleStep(rules, chosen, sum(rows.counts), picked)


def finished(rules: Sequence[Rule]) -> DecisionList:
    """The last rule becomes the default. With no rows at all, the default is 0."""
    return DecisionList(tuple(rules[:-1]), bool(rules) and rules[-1].label)


def rows_left(sample: Sample, rules: Sequence[Rule]) -> Indices:
    fired = Or(tuple(rule.term for rule in rules)).cover(sample.columns())
    return np.flatnonzero(~unpack(fired, len(sample)))


def _stuck(sample: Sample, rules: tuple[Rule, ...]) -> StuckList:
    left = rows_left(sample, rules)
    pair = sample.take(left).contradiction()
    contradiction = pair and (int(left[pair[0]]), int(left[pair[1]]))
    return StuckList(tuple(left.tolist()), contradiction, rules)


@dataclass(frozen=True)
class Judgement:
    """How a proposed next rule fares on the rows left. Rows are numbered from 0."""

    term: Conjunction | None
    """None if the proposal is no conjunction."""
    too_long: bool
    covered: Indices
    spoilers: Indices
    """Covered rows with the other label."""

    @property
    def legal(self) -> bool:
        fits = len(self.covered) > 0 and len(self.spoilers) == 0
        return self.term is not None and not self.too_long and fits


def judge(proposal: Rule, sample: Sample, rules: Sequence[Rule], k: int) -> Judgement:
    left = rows_left(sample, rules)
    covered = left[sample.take(left).predictions(proposal.term)]
    term = as_conjunction(proposal.term)
    too_long = term is not None and not term.contradictory and term.size > k
    return Judgement(term, too_long, covered, covered[sample.labels[covered] != proposal.label])


@dataclass(frozen=True)
class DecisionListLearner(BatchLearner[DecisionList, StuckList]):
    k: int

    family = DecisionLists

    def __post_init__(self) -> None:
        limits.require(count_terms(self.n, self.k), limits.TERMS, "candidate terms")

    def start(self) -> DecisionList:
        return finished(())

    def fit(self, sample: Sample) -> DecisionList | StuckList:
        rules: tuple[Rule, ...] = ()
        for step in construct(sample, self.k):
            if isinstance(step, StuckList):
                return step
            rules = step.rules
        return finished(rules)

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if not self.learns_as(DecisionListLearner):
            return super().trials(source, m, count)
        return ListArrays(self.n, self.k).trials(self.fit, source, m, count)

    def holds(self, target: Concept) -> bool | None:
        if self._written_as_list(target):
            return True
        if not tabulable(target.variables):
            return None
        mask = relevant_variables(target)
        if mask.bit_count() <= self.k:
            return True
        # Fixing variables keeps a k-DL a k-DL, so a slice that fits no list settles it too.
        kept = list(members(mask))[:_MEMBERSHIP_VARIABLES]
        if isinstance(self.fit(every_row(target, sum(1 << variable for variable in kept))), Stuck):
            return False
        return True if len(kept) == mask.bit_count() else None

    def _written_as_list(self, target: Concept) -> bool:
        """Lists of short terms, and the DNFs, CNFs and conjunctions that spell one."""

        def short(term: Concept) -> bool:
            conjunction = as_conjunction(term)
            return conjunction is not None and conjunction.size <= self.k

        match target:
            case Conjunction():
                return True
            case Not(part):
                return self._written_as_list(part)
            case DecisionList(rules):
                return all(short(rule.term) for rule in rules)
            case Or(parts):
                return all(map(short, parts))
            case And(parts):
                return all(isinstance(part, Conjunction) or short(Not(part)) for part in parts)
        return False
