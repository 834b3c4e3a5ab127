"""Random formulas and distributions, with plain definitions to check the fast code against."""

from fractions import Fraction
from math import prod

from hypothesis import strategies as st

from pactui.theory.boolean.concepts import (
    And,
    Conjunction,
    Constant,
    DecisionList,
    Not,
    Or,
    Rule,
    Tree,
    Xor,
)
from pactui.theory.sampling.distributions import Balanced, Points
from pactui.theory.sampling.sample import Example, Sample


def terms(n):
    masks = st.integers(0, 2**n - 1)
    return st.builds(lambda used, signs: Conjunction(used & signs, used & ~signs), masks, masks)


def concepts(n):
    def grown(parts):
        several = st.lists(parts, min_size=1, max_size=3).map(tuple)
        rules = st.lists(st.builds(Rule, terms(n), st.booleans()), max_size=3).map(tuple)
        return st.one_of(
            parts.map(Not),
            several.map(And),
            several.map(Or),
            several.map(Xor),
            st.builds(Tree, parts, parts, parts),
            st.builds(DecisionList, rules, st.booleans()),
        )

    leaves = terms(n) | st.booleans().map(Constant) | st.just(Conjunction.of_every_literal(n))
    return st.recursive(leaves, grown, max_leaves=6)


def samples(n, most=14):
    examples = st.builds(Example, st.integers(0, 2**n - 1), st.booleans())
    return st.lists(examples, max_size=most).map(lambda rows: Sample.of(rows, n))


def mass(distribution, x):
    n = distribution.n
    if isinstance(distribution, Points):
        return sum(share for point, share in distribution.masses if point == x)
    if isinstance(distribution, Balanced):
        alike = sum(distribution.target(y) == distribution.target(x) for y in range(2**n))
        return Fraction(1, 2 * alike)
    return prod(p if x >> i & 1 else 1 - p for i, p in enumerate(distribution.chances))
