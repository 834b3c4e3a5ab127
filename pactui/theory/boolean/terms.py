"""Every term (or clause) of a given length, as arrays. Literal 2i is x(i+1), 2i+1 its negation."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from pactui.theory.boolean.concepts import Conjunction, Literal

Terms = NDArray[np.int16]


def short_terms(n: int, k: int) -> Iterator[Conjunction]:
    """One by one, the terms of at most k literals: `true`, then as in `terms_of_length`."""
    for length in range(min(k, n) + 1):
        for variables in combinations(range(n), length):
            for signs in product((False, True), repeat=length):
                yield Conjunction.of(map(Literal, variables, signs))


def count_terms(n: int, k: int) -> int:
    """Terms of 1 to k literals on distinct variables."""
    return sum(comb(n, length) << length for length in range(1, min(k, n) + 1))


@lru_cache(maxsize=8)
def terms_of_length(n: int, length: int) -> Terms:
    """A term to a column: lowest variables first, then plain before negated."""
    variables = np.arange(n, dtype=np.int16)[None]
    for _ in range(length - 1):
        choices = (n - 1 - variables[-1]).astype(np.intp)
        offsets = np.arange(choices.sum()) - np.repeat(np.cumsum(choices) - choices, choices)
        variables = np.repeat(variables, choices, axis=1)
        variables = np.vstack([variables, variables[-1] + 1 + offsets.astype(np.int16)])
    signs = np.array(list(product((0, 1), repeat=length)), np.int16).T
    terms: Terms = (2 * variables[:, :, None] + signs[:, None, :]).reshape(length, -1)
    return terms


def as_term(literals: Terms) -> Conjunction:
    """One column of `terms_of_length` as a conjunction."""
    return Conjunction.of(Literal(code // 2, code % 2 == 1) for code in literals.tolist())
