"""Shattering and growth for a class written out as a table: a row for each distinct function."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import comb

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import Bools, Indices
from pactui.theory.cancel import checkpoint
from pactui.theory.capacity.findings import AnyMember, AnyPoint, Findings, Shattered
from pactui.theory.capacity.proofs import EverySetTried, FewMembers
from pactui.theory.families.tables import distinct_rows

_CELLS = 300_000_000  # read in about a second
_OVERHEAD = 15_000  # of one step, in cells


class _OutOfEffort(Exception):
    pass


@dataclass(frozen=True)
class LabelTable:
    """Its points must stand for the whole domain: any other is labelled as one of them is."""

    labels: Bools
    points: Sequence[AnyPoint]
    member: Callable[[int], AnyMember]

    def reduced(self) -> "LabelTable":
        """Without repeated rows and columns."""
        rows, columns = distinct_rows(self.labels), distinct_rows(self.labels.T)
        return LabelTable(
            self.labels[rows][:, columns],
            [self.points[each] for each in columns.tolist()],
            lambda row: self.member(int(rows[row])),
        )

    def codes(self, columns: Sequence[int]) -> Indices:
        """Each row's labelling of these points."""
        return np.asarray(self.labels[:, list(columns)] @ (1 << np.arange(len(columns))), np.intp)

    def witnesses(self, columns: Sequence[int]) -> dict[int, AnyMember]:
        codes, rows = np.unique(self.codes(columns), return_index=True)
        return dict(zip(codes.tolist(), map(self.member, rows.tolist()), strict=True))

    def splits(self, codes: Indices, columns: Indices) -> Indices:
        """For each labelling so far and each further point, the rows on its rarer side."""
        checkpoint()
        order = np.argsort(codes, kind="stable")
        _, starts, sizes = np.unique(codes[order], return_index=True, return_counts=True)
        positive = np.add.reduceat(self.labels[:, columns][order], starts, dtype=np.int32)
        return np.asarray(np.minimum(positive, sizes[:, None] - positive))


def with_size(findings: Findings, table: LabelTable) -> Findings:
    return replace(findings, size=len(table.labels)).proving(FewMembers.of(len(table.labels)))


def dimension_of(
    findings: Findings, table: LabelTable, effort: float, starts: Sequence[Sequence[int]] = ((),)
) -> Iterator[Findings]:
    """Ever larger shattered sets. Only a search that ran to its end proves that there is none.

    Up to a symmetry of the class, any larger set must hold the columns of one of `starts`.
    """
    allowance = _CELLS * effort

    def extend(chosen: list[int], candidates: Indices, wanted: int) -> list[int] | None:
        nonlocal allowance
        missing = wanted - len(chosen)
        if not missing:
            return chosen
        allowance -= len(table.labels) * (len(candidates) + 20) + _OVERHEAD
        if allowance < 0:
            raise _OutOfEffort
        # Each labelling so far must split into sides that can still be halved often enough.
        rarest = table.splits(table.codes(chosen), candidates).min(axis=0)
        order = np.argsort(-rarest, kind="stable")
        useful = candidates[order][rarest[order] >= 1 << missing - 1]
        for place in range(len(useful) - missing + 1):
            if found := extend([*chosen, int(useful[place])], useful[place + 1 :], wanted):
                return found
        return None

    starts = [each for each in starts if len(np.unique(table.codes(each))) == 1 << len(each)]
    while not findings.is_exact:
        every, wanted = np.arange(len(table.points)), findings.lower + 1
        try:
            columns = next(filter(None, (extend([*each], every, wanted) for each in starts)), None)
        except _OutOfEffort:
            return
        if columns is None:
            findings = findings.proving(EverySetTried(findings.lower))
        else:
            listed = table.witnesses(columns) if len(columns) <= limits.SHATTER_POINTS else {}
            points = [table.points[each] for each in columns]
            findings = replace(findings, shattered=Shattered(len(columns), points, listed))
        yield findings


def growth_of(
    findings: Findings, table: LabelTable, up_to: int, effort: float
) -> Iterator[Findings]:
    """Every set of m points where that is affordable, and otherwise the best point at each step."""
    rows, width = table.labels.shape
    every, codes = np.arange(width), np.zeros(rows, np.intp)

    def best_next(codes: Indices, columns: Indices) -> tuple[int, int]:
        splits = table.splits(codes, columns)
        gains = np.count_nonzero(splits, axis=0)
        best = np.lexsort((splits.sum(axis=0), gains))[-1]
        return len(splits) + int(gains[best]), int(columns[best])

    for m in range(1, min(up_to, width) + 1):
        count, column = best_next(codes, every)
        codes = np.unique(2 * codes + table.labels[:, column], return_inverse=True)[1]
        findings = findings.reaching(m, count)
        cost = comb(width - 1, m - 1) * (rows * (width // m + 40) + _OVERHEAD)
        _, lower, upper = findings.growth(m)
        if lower < upper and cost <= _CELLS * effort / 4 and m < 62:
            starts = combinations(range(width - 1), m - 1)
            counts = (best_next(table.codes(s), every[max(s, default=-1) + 1 :]) for s in starts)
            findings = findings.reaching(m, max(counts)[0], unbeaten=True)
        yield findings
