from itertools import product

import pytest

from pactui.errors import InputError
from pactui.notation.formulas import parse_formula
from pactui.theory.bits import gather, ones
from pactui.theory.boolean.truth import truth_table
from pactui.theory.classes.formulas import AllFunctions, KTermDnfFormulas
from pactui.theory.classes.trees import DecisionTrees
from pactui.topics.classes.theory import HIERARCHY, INCLUSIONS, LARGEST_K, place, witness


def contains(outer, inner):
    return outer == inner or any(contains(outer, up) for low, up in INCLUSIONS if low == inner)


def tables(family, n, k):
    return {truth_table(h, ones(n)) for h in family(n, k).members()}


@pytest.mark.slow
def test_every_function_of_three_variables_is_placed_as_enumeration_places_it():
    listed = {(family, k): tables(family, 3, k) for family, k in product(HIERARCHY, (1, 2, 3, 4))}
    for function in AllFunctions(3).members():
        placement, table = place(function), truth_table(function, ones(3))
        for (family, k), held in listed.items():
            assert placement.places[family].holds(k) == (table in held)
        for form in filter(None, (each.form for each in placement.places.values())):
            assert all(form(gather(x, placement.mask)) == function(x) for x in range(8))


def test_contains_is_exactly_the_inclusions_that_always_hold():
    settings = [(3, 1), (3, 2), (4, 1)]
    listed = {
        (family, each): tables(family, *each) for family in HIERARCHY[:-1] for each in settings
    }
    for inner, outer in product(HIERARCHY[:-1], repeat=2):
        always = all(listed[inner, each] <= listed[outer, each] for each in settings)
        # Two terms happen to be enough for any tree of depth 2, but three are not for depth 3.
        assert contains(outer, inner) == always or (inner, outer) == (
            DecisionTrees,
            KTermDnfFormulas,
        )


@pytest.mark.parametrize(("inner", "outer"), INCLUSIONS)
def test_there_is_a_witness_exactly_when_the_inclusion_is_strict(inner, outer):
    for n, k in product((1, 2, 3, 4, 10), range(1, LARGEST_K + 1)):
        found = witness(inner, outer, n, k)
        if n <= 4:
            assert (found is None) == (
                inner(n, k).distinct_functions == outer(n, k).distinct_functions
            )
        if found is not None:
            assert found.variables.bit_length() <= n
            assert outer in place(found).holders(k)
            assert inner not in place(found).holders(k)


def test_too_many_variables_are_refused():
    with pytest.raises(InputError, match="8 variables; the limit is 7"):
        place(parse_formula("x1 x2 x3 x4 x5 x6 x7 x8"))
