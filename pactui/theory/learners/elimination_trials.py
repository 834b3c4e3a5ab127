"""Elimination on many trials at once: an example is a machine word, a trial is a column."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Floats, Words, ones
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.sampling.distributions import Balanced, Points, Product, Uniform
from pactui.theory.sampling.risk import with_noise
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import TargetSource
from pactui.theory.sampling.stream import BLOCK

BATCH_EXAMPLES = 2_000_000  # array work between two tallies; results do not depend on it

Narrow = NDArray[np.unsignedinteger]
CleanErrors = Callable[[Words, Words], Floats]
"""From the plain and negated masks of many conjunctions to their errors against the target."""


def trials_as_arrays(source: TargetSource, m: int, count: int) -> Iterator[Conjunction | Floats]:
    """The true errors of a batch of trials where a formula gives them, or else their results."""
    clean_errors = closed_form(source)
    base, top = (with_noise(error, float(source.noise)) for error in (0, 1))
    size = BLOCK * max(1, BATCH_EXAMPLES // (BLOCK * max(m, 100)))
    # Small batches come first, so that a screen has something to draw at once.
    starts = [first for first in (0, BLOCK, 2 * BLOCK) if first < count]
    for first, last in pairwise([*starts, *range(3 * BLOCK, count, size), count]):
        blocks = range(first // BLOCK, -(-last // BLOCK))
        plain, negated = eliminate_blocks(source, m, blocks)[:, : last - first]
        if clean_errors is None:
            yield from map(Conjunction, plain.tolist(), negated.tolist())
        else:
            yield base + (top - base) * clean_errors(plain, negated)


def eliminate_blocks(source: TargetSource, m: int, blocks: range) -> Words:
    """Two rows: the plain and the negated literals that each trial keeps after m examples."""
    # Freeing one large array makes glibc keep the memory of the small ones below, which it
    # would otherwise return to the system and fault in again for every chunk.
    np.empty(8 * 2**20, np.uint8)
    seen = np.concatenate(list(_values_seen(source, m, blocks)), axis=1)
    kept: Words = np.uint64(ones(source.n)) & ~seen[::-1]
    return kept


def _values_seen(source: TargetSource, m: int, blocks: range) -> Iterator[Narrow]:
    """For each block, the variables that were ever 1 in a positive example, and ever 0."""
    word = np.min_scalar_type(ones(source.n)).type  # narrow words go several to an instruction
    term = as_conjunction(source.target)
    fixed = Conjunction() if term is None or source.noise else term
    possible = (np.uint64(ones(source.n)) & ~_as_masks(fixed)[::-1]).astype(word)
    for block in blocks:
        seen = np.zeros((2, BLOCK), word)
        for raw, flipped in source.draws(block, 0, m):
            inputs = source.distribution.inputs(raw)
            x = inputs.astype(word)
            if term is None or term.contradictory:
                labels = Sample.labelled_by(source.target, inputs, source.n).labels
                positive = labels.reshape(x.shape)
            else:
                positive = x & word(term.variables) == word(term.plain)
            keep = (positive if flipped is None else positive ^ flipped).astype(word)
            np.negative(keep, out=keep)
            x &= keep
            seen[0] |= np.bitwise_or.reduce(x)
            x ^= keep
            seen[1] |= np.bitwise_or.reduce(x)
            if (seen & possible == possible).all():
                break  # no later example can drop a literal in any of these trials
        yield seen


def closed_form(source: TargetSource) -> CleanErrors | None:
    """Exact errors for whole arrays of conjunctions, where a formula for them exists."""
    term, distribution = as_conjunction(source.target), source.distribution
    if isinstance(distribution, Points):
        return lambda plain, negated: _on_points(source, distribution, plain, negated)
    if term is None:
        return None
    if isinstance(distribution, Uniform | Product):
        chances, weights = distribution.chances, (1.0, 1.0)
    elif isinstance(distribution, Balanced) and distribution.target == source.target:
        share = 0.5**term.size
        chances, weights = Uniform(source.n).chances, (0.5 / share, 0.5 / (1 - share))
    else:
        return None

    def errors(plain: Words, negated: Words) -> Floats:
        h, c = np.array([plain, negated]), _as_masks(term)
        return weights[0] * _only(c, h, chances) + weights[1] * _only(h, c, chances)

    return errors


def _as_masks(term: Conjunction) -> Words:
    return np.array([[term.plain], [term.negated]], np.uint64)


def _on_points(source: TargetSource, points: Points, plain: Words, negated: Words) -> Floats:
    errors = np.zeros(len(plain))
    for x, mass in points.masses:
        says_yes = (plain & ~np.uint64(x) | negated & np.uint64(x)) == 0
        errors += float(mass) * (says_yes != source.target(x))
    return errors


def _only(first: Words, second: Words, chances: tuple[Fraction, ...]) -> Floats:
    """The mass where the first conjunction is true and the second false."""
    holds, _ = _chances_of(first, chances)
    _, rest_fails = _chances_of(second & ~first, chances)
    both = first | second
    mass: Floats = holds * (first[0] & first[1] == 0) * np.where(both[0] & both[1], 1, rest_fails)
    return mass


def _chances_of(masks: Words, chances: tuple[Fraction, ...]) -> tuple[Floats, Floats]:
    """That all the literals hold, and that some fails. No subtraction spoils a small result."""
    holds, fails = np.ones(masks.shape[1]), np.zeros(masks.shape[1])
    for negated, shift, byte_holds, byte_fails in _byte_tables(chances):
        byte = (masks[negated] >> np.uint64(shift)).astype(np.uint8).astype(np.intp)
        fails += holds * byte_fails[byte]
        holds *= byte_holds[byte]
    return holds, fails


@lru_cache(maxsize=8)
def _byte_tables(chances: tuple[Fraction, ...]) -> list[tuple[int, int, Floats, Floats]]:
    return [
        (negated, shift, *_subset_table(odds[shift : shift + 8]))
        for negated, odds in enumerate((chances, [1 - chance for chance in chances]))
        for shift in range(0, len(chances), 8)
    ]


def _subset_table(chances: Sequence[Fraction]) -> tuple[Floats, Floats]:
    holds, fails = np.ones(1), np.zeros(1)
    for chance in chances:
        fails = np.concatenate([fails, fails + holds * float(1 - chance)])
        holds = np.concatenate([holds, holds * float(chance)])
    return holds, fails
