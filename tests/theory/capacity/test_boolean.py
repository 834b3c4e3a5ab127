from itertools import combinations
from random import Random

import pytest

from pactui.notation.formulas import parse_formula
from pactui.theory.capacity.boolean import examine_class
from pactui.theory.capacity.constructions import constructed, fitting
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.listed import ListedHypotheses
from pactui.theory.classes.table import CLASSES


def examined(hypotheses, inputs=None, up_to=0):
    *_, known = examine_class(hypotheses, inputs, up_to)
    shattered = known.shattered
    assert len(shattered.witnesses) == 1 << known.lower
    for labelling, member in shattered.witnesses.items():
        assert sum(member(x) << i for i, x in enumerate(shattered.points)) == labelling
    return known


def assert_agrees_with_brute_force(hypotheses, domain, dice):
    rows = {tuple(map(member, domain)) for member in hypotheses.members()}

    def labellings(places):
        return {sum(row[p] << i for i, p in enumerate(places)) for row in rows}

    sizes = range(1, len(domain) + 1)
    growth = [max(len(labellings(s)) for s in combinations(range(len(domain)), m)) for m in sizes]
    places = [dice.randrange(len(domain)) for _ in range(4)]
    known = examined(hypotheses, [domain[p] for p in places], len(domain))
    assert known.size == len(rows)
    assert known.lower == known.upper == sum(g == 1 << m for m, g in enumerate(growth, 1))
    assert [known.growth(m)[1:] for m in sizes] == [(g, g) for g in growth]
    assert known.own.witnesses.keys() == labellings(places)
    assert known.own.impossible.keys() == set(range(16)) - labellings(places)


@pytest.mark.parametrize("family", CLASSES.values())
def test_built_in_classes_agree_with_brute_force(family):
    for n, k in [(1, 1), (2, 1), (3, 1), (3, 2)]:
        assert_agrees_with_brute_force(family(n, k), range(1 << n), Random(n + k))


@pytest.mark.parametrize("values", [(1,), (3,), (3, 1), (3, 2), (2, 2, 2)])
def test_attribute_conjunctions_agree_with_brute_force(values):
    hypotheses = AttributeConjunctions.over(values)
    assert_agrees_with_brute_force(hypotheses, list(hypotheses.rows()), Random(0))


def test_random_lists_agree_with_brute_force():
    dice = Random(0)

    def formula():
        a, b, c = (dice.choice(["", "!"]) + f"x{dice.randint(1, 3)}" for _ in range(3))
        return parse_formula(f"({a} {dice.choice(['&', '|', 'xor'])} {b}) {dice.choice('&|')} {c}")

    for _ in range(12):
        formulas = tuple(formula() for _ in range(dice.randint(1, 30)))
        assert_agrees_with_brute_force(ListedHypotheses(3, formulas=formulas), range(8), dice)


def test_a_list_too_wide_for_a_truth_table_is_still_exact():
    every = " & ".join(f"x{i}" for i in range(1, 41))
    texts = [every, f"!(!({every}))", "x1", "x2", "x1 | x2", "0"]
    known = examined(ListedHypotheses(40, formulas=tuple(map(parse_formula, texts))))
    assert (known.size, known.lower, known.upper) == (5, 2, 2)


@pytest.mark.parametrize(
    ("name", "n", "k", "size", "dimension"),
    [
        ("monotone", 6, 1, 64, 6),
        ("parity", 6, 1, 64, 6),
        ("k-dnf", 4, 2, 4170, 8),
        ("k-term-dnf", 4, 2, 1886, 6),
        ("k-dt", 4, 2, 166, 6),
    ],
)
def test_published_sizes_and_dimensions(name, n, k, size, dimension):
    known = examined(CLASSES[name](n, k))
    assert (known.size, known.lower, known.upper) == (size, dimension, dimension)


def test_symmetry_finds_what_the_plain_search_does():
    trees = CLASSES["k-dt"](4, 2)
    plain = examined(ListedHypotheses(4, formulas=tuple(trees.members())))
    assert (plain.lower, plain.upper) == (6, 6)
    wider = examined(CLASSES["k-dt"](5, 2))
    assert wider.lower == wider.upper >= plain.lower


@pytest.mark.parametrize("name", CLASSES)
def test_constructions_too_large_to_list_have_members_for_random_labellings(name):
    hypotheses, dice = CLASSES[name](8, 3), Random(0)
    shattered = constructed(hypotheses)
    assert len(set(shattered.points)) == shattered.count >= 8
    for _ in range(3):
        assert fitting(hypotheses, shattered.points, dice.getrandbits(shattered.count)) is not None
