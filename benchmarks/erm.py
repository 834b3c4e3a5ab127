"""Exact ERM by the subset-sum transform, against scoring each conjunction on each row."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from benchmarks.harness import Ratio, timed
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.learners.erm import VARIABLES, Erm
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import TargetSource


def _noisy_rows(n: int, m: int) -> Sample:
    return TargetSource(Conjunction(1, 2), Uniform(n), noise=Fraction(1, 5)).sample(m)


def _textbook(rows: list[tuple[list[bool], bool]], n: int) -> int:
    wishes = product((None, True, False), repeat=n)
    terms = ([(i, bit) for i, bit in enumerate(each) if bit is not None] for each in wishes)
    return min(sum(all(x[i] == bit for i, bit in term) != y for x, y in rows) for term in terms)


def measure() -> Iterator[Ratio]:
    small, large = _noisy_rows(8, 200), _noisy_rows(VARIABLES, 200)
    rows = list(zip(small.matrix().tolist(), small.labels.tolist(), strict=True))
    plain = timed(lambda: _textbook(rows, 8), repeats=1)
    ours = timed(lambda: Erm(8).fit(small))
    yield Ratio("ERM over 3^8 conjunctions, 200 rows", "plain Python", ours, plain, faster=100)
    ours = timed(lambda: Erm(VARIABLES).fit(large))
    yield Ratio("ERM over 3^14 conjunctions, 200 rows", "plain Python on only 3^8", ours, plain)
