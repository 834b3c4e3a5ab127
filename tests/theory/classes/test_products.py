import random
from itertools import combinations, product

import pytest

import pactui
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.products import MonotoneConjunctions, Parities

VALUES = [(1,), (2,), (3,), (2, 2), (3, 2), (1, 3, 2), (4, 3), (2, 2, 3)]
SUBSETS = [family(n) for family in (MonotoneConjunctions, Parities) for n in (1, 2, 3, 4)]


def facts(functions, points):
    """The number of functions, each a set of positives, and their VC dimension."""
    dimension = max(
        size
        for size in range(5 + 1)
        for chosen in map(frozenset, combinations(points, size))
        if len({f & chosen for f in functions}) == 2**size
    )
    return len(functions), dimension


def positives(hypotheses, inputs):
    return {frozenset(filter(h, inputs)) for h in hypotheses.members()}


@pytest.mark.parametrize("hypotheses", SUBSETS, ids=str)
def test_monotone_conjunctions_and_parities_match_their_definitions(hypotheses):
    cube = range(2**hypotheses.n)
    says = {"monotone": lambda s, x: x & s == s, "parity": lambda s, x: (x & s).bit_count() % 2}
    functions = {frozenset(x for x in cube if says[hypotheses.name](s, x)) for s in cube}
    assert positives(hypotheses, cube) == functions
    assert (hypotheses.distinct_functions, hypotheses.vc_dimension) == facts(functions, cube)


@pytest.mark.parametrize("values", VALUES)
def test_attribute_conjunctions_match_their_definition(values):
    rows = list(product(*map(range, values)))
    functions = {frozenset()} | {
        frozenset(row for row in rows if all(w in (None, v) for w, v in zip(h, row, strict=True)))
        for h in product(*([None, *range(count)] for count in values))
    }
    hypotheses = AttributeConjunctions.over(values)
    row_of = dict(zip(hypotheses.rows(), rows, strict=True))
    assert {frozenset(map(row_of.get, f)) for f in positives(hypotheses, row_of)} == functions
    assert (hypotheses.distinct_functions, hypotheses.vc_dimension) == facts(functions, rows)


@pytest.mark.parametrize(
    "hypotheses", [*SUBSETS, *map(AttributeConjunctions.over, VALUES)], ids=str
)
def test_polls_and_tallies_agree_with_asking_each_member(hypotheses):
    members = hypotheses.members()
    voters = random.Random(1).getrandbits(len(members))
    for x in range(2**hypotheses.n):
        votes = sum(h(x) << i for i, h in enumerate(members))
        assert members.votes_for(x) == votes
        assert members.tallies(voters)[x] == (votes & voters).bit_count()


def test_mitchells_attributes_give_973():
    assert len(AttributeConjunctions.over((3, 2, 2, 2, 2, 2)).members()) == 973
    assert pactui.sample_size("attribute-conjunction", 0.1, 0.05, values=(3, 2, 2, 2, 2, 2)) == 99
