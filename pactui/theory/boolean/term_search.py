"""The search for a k-term DNF that fits a sample, as a satisfiability problem.

The solver deals the positive rows into k groups. A group's term is the AND of the literals that
all its rows share, and no term may accept a negative row. Rows are shown to the solver only when
its last answer got them wrong, so a large sample costs little more than its telling rows.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial, reduce
from itertools import accumulate, count
from operator import and_, or_
from threading import Thread
from typing import Any

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import Columns, pack, unpack
from pactui.theory.boolean.concepts import Conjunction, Literal, literal
from pactui.theory.cancel import checkpoint, killable_runner
from pactui.theory.sampling.sample import Example, Sample

_FIRST_POSITIVES = 512  # every vertex of the largest graph
_PAIRED_NEGATIVES = 125_000  # and every edge
_ROWS_PER_ROUND = 64
_DEAD_ENDS_PER_SLICE = 1_000
_SECONDS_PER_LOOK = 0.02


@dataclass(frozen=True)
class Search:
    terms: tuple[Conjunction, ...] | None
    """None if no k terms fit, or if the search was not finished."""
    dead_ends: int
    """The solver's conflicts: a measure of work that does not depend on the machine."""
    finished: bool = True


def find_terms(sample: Sample, k: int, patience: int | None = None) -> Search:
    """At most k terms whose OR fits every row. Gives up after `patience` dead ends."""
    runner = killable_runner()
    if runner is None or patience is not None:
        return _search(sample, k, patience)
    # Nothing stops the solver between its restarts, so a hard search starts afresh elsewhere.
    search = _search(sample, k, _DEAD_ENDS_PER_SLICE)
    return search if search.finished else runner(partial(_search, sample, k, None))


def _search(sample: Sample, k: int, patience: int | None) -> Search:
    from pysat.solvers import Glucose4  # slow to import

    columns, positives = sample.columns(), pack(sample.labels)
    negatives = columns.everything ^ positives
    first = _inputs(sample, positives, _FIRST_POSITIVES)
    clashes = _clashes(first, sample)
    rivals = _clique(clashes, k + 1)
    if len(rivals) > k:
        return Search(None, 0)
    problem = _Problem(Glucose4(), sample.n, min(k, sample.positives))
    problem.cover(first)
    problem.separate(clashes, rivals)
    while found := problem.solve(patience):
        terms = problem.terms()
        if let_through := negatives & _accepted(terms, columns):
            problem.reject(_inputs(sample, let_through, _ROWS_PER_ROUND))
            continue
        terms = [_shortened(term, columns, negatives) for term in terms]
        if missed := positives & ~_accepted(terms, columns):
            problem.cover(_inputs(sample, missed, _ROWS_PER_ROUND))
            continue
        return Search(needed_terms(terms, columns), problem.dead_ends)
    return Search(None, problem.dead_ends, finished=found is not None)


class _Problem:
    """Solver variables say "this row is in group t" and "term t has this literal"."""

    def __init__(self, solver: Any, n: int, k: int) -> None:
        self._solver, self._n, self._k = solver, n, k
        self._numbers = count(1)
        self._in_group: dict[int, list[int]] = {}
        self._has_literal: dict[Literal, list[int]] = defaultdict(self._one_per_term)
        self._tied: set[int] = set()

    @property
    def dead_ends(self) -> int:
        return int(self._solver.accum_stats()["conflicts"])

    def cover(self, positives: list[int]) -> None:
        for x in positives:
            self._in_group[x] = self._one_per_term()
            self._solver.add_clause(self._in_group[x])
        if self._tied:
            self._tie_groups_to_literals()

    def separate(self, clashes: list[tuple[int, int]], rivals: list[int]) -> None:
        """Rivals all clash, so fixing their groups spares the solver k! renamings."""
        in_group = list(self._in_group.values())
        limits.require(len(clashes) * self._k, limits.TERMS, "clauses for the solver")
        for group, i in enumerate(rivals):
            self._solver.add_clause([in_group[i][group]])
        for i, j in clashes:
            self._never_both(in_group[i], in_group[j])

    def reject(self, negatives: list[int]) -> None:
        self._tie_groups_to_literals()
        for x in negatives:
            checkpoint()
            for clause in zip(*self._false_on(x), strict=True):
                self._solver.add_clause(clause)

    def solve(self, patience: int | None) -> bool | None:
        """None when patience runs out."""
        while patience is None or self.dead_ends < patience:
            checkpoint()
            self._solver.conf_budget(_DEAD_ENDS_PER_SLICE)
            hard = self.dead_ends >= _DEAD_ENDS_PER_SLICE
            if (verdict := _awaited(self._slice) if hard else self._slice()) is not None:
                return verdict
        return None

    def _slice(self) -> bool | None:
        # With this flag the solver lets other threads run, so the keys stay live.
        verdict: bool | None = self._solver.solve_limited(expect_interrupt=True)
        return verdict

    def terms(self) -> list[Conjunction]:
        true = set(self._solver.get_model())
        terms: dict[int, Conjunction] = {}
        for x, choices in self._in_group.items():
            group = next(t for t, choice in enumerate(choices) if choice in true)
            term = terms.get(group, Conjunction.of_every_literal(self._n))
            terms[group] = term.without(term.falsified_by(x))
        return list(terms.values())

    def _one_per_term(self) -> list[int]:
        return [next(self._numbers) for _ in range(self._k)]

    def _false_on(self, x: int) -> Iterator[list[int]]:
        return (self._has_literal[Literal(v, bool(x >> v & 1))] for v in range(self._n))

    def _tie_groups_to_literals(self) -> None:
        """Put off until needed: for a graph's sample the clashes alone settle everything."""
        needed = len(self._in_group) * self._n * self._k
        limits.require(needed, limits.TERMS, "clauses for the solver")
        for x, in_group in self._in_group.items():
            if x not in self._tied:
                self._tied.add(x)
                for has_literal in self._false_on(x):
                    self._never_both(in_group, has_literal)

    def _never_both(self, first: list[int], second: list[int]) -> None:
        checkpoint()
        for a, b in zip(first, second, strict=True):
            self._solver.add_clause([-a, -b])


def _awaited(work: Callable[[], bool | None]) -> bool | None:
    """The solver reads its budget only when it restarts, which on a hard problem can take seconds.

    So it works on a thread that a cancel leaves behind, to finish its slice and free the solver.
    """
    result: Future[bool | None] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:  # noqa: BLE001 - raised again on the caller's thread
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    while not wait([result], _SECONDS_PER_LOOK).done:
        checkpoint()
    return result.result()


def _inputs(sample: Sample, rows: int, most: int) -> list[int]:
    """The first few distinct inputs among a bit set of rows."""
    early = np.flatnonzero(unpack(rows, len(sample)))[: 8 * most]
    return list(dict.fromkeys(sample[row].x for row in early.tolist()))[:most]


def _clashes(positives: list[int], sample: Sample) -> list[tuple[int, int]]:
    """Positions of two positives whose shared literals all hold on some negative row.

    They cannot share a term. Only the positive nearest to each negative is tried: a clash that
    is missed costs time, but the answer is still right.
    """
    if not positives:
        return []
    words = Sample.of((Example(x, True) for x in positives), sample.n).inputs
    negatives = sample.inputs[~sample.labels][:_PAIRED_NEGATIVES]
    by_word = np.ascontiguousarray(words.T[:, None])
    pairs: dict[tuple[int, int], None] = {}
    for part in np.array_split(negatives, len(negatives) * words.size // 100_000 + 1):
        checkpoint()
        differences = part.T[:, :, None] ^ by_word  # word × negative × positive
        nearest = np.bitwise_count(differences).sum(axis=0, dtype=np.int16).argmin(axis=1)
        differences &= differences[:, np.arange(len(part)), nearest][:, :, None]
        rows, others = np.nonzero(np.bitwise_or.reduce(differences) == 0)
        pairs |= dict.fromkeys(zip(nearest[rows].tolist(), others.tolist(), strict=True))
    return list(pairs)


def _clique(pairs: list[tuple[int, int]], enough: int) -> list[int]:
    """A large set, found greedily, of which every two are a pair."""
    partners = defaultdict(set)
    for x, y in pairs:
        if x != y:
            partners[x].add(y)
            partners[y].add(x)
    clique: list[int] = []
    candidates = set(partners)
    while candidates and len(clique) < enough:
        checkpoint()
        clique.append(max(sorted(candidates), key=lambda x: len(partners[x] & candidates)))
        candidates &= partners[clique[-1]]
    return clique


def _accepted(terms: Iterable[Conjunction], columns: Columns) -> int:
    return reduce(or_, (term.cover(columns) for term in terms), 0)


def _shortened(term: Conjunction, columns: Columns, negatives: int) -> Conjunction:
    """Drop each literal that is not needed to keep the negatives out, the least useful first."""
    checkpoint()
    passed = {each: literal(*each).cover(columns) & negatives for each in term.literals}
    order = sorted(passed, key=lambda each: -passed[each].bit_count())
    past_later = list(accumulate((passed[each] for each in reversed(order)), and_, initial=-1))
    past_later.pop()
    kept, past_kept = [], negatives
    for each in order:
        if past_kept & past_later.pop():
            kept.append(each)
            past_kept &= passed[each]
    return Conjunction.of(kept)


def needed_terms(terms: Iterable[Conjunction], columns: Columns) -> tuple[Conjunction, ...]:
    """Without the terms whose rows the others cover, in the order that people write them."""
    covers = {term: term.cover(columns) for term in terms}
    for term in sorted(covers, key=lambda term: -term.size):
        rows = covers.pop(term)
        if rows & ~reduce(or_, covers.values(), 0):
            covers[term] = rows
    return tuple(sorted(covers, key=lambda term: term.literals))
