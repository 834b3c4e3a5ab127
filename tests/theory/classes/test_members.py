import random
from itertools import combinations, combinations_with_replacement, product

import pytest

from pactui.errors import InputError
from pactui.theory.bits import ones
from pactui.theory.boolean.truth import relevant_variables, truth_table
from pactui.theory.classes.table import CLASSES

NAMES = ["conjunction", "k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl", "all"]


def members(name, n, k):
    return CLASSES[name](n, k).members()


def exact_counts(name, n, k):
    hypotheses = CLASSES[name](n, k)
    return hypotheses.distinct_functions, hypotheses.vc_dimension


def by_definition(name, n, k):
    """The class as sets of positive inputs, straight from its definition."""
    cube = frozenset(range(2**n))

    def terms(longest):
        return [
            frozenset(x for x in cube if all(s in (None, x >> i & 1) for i, s in enumerate(signs)))
            for signs in product((None, 0, 1), repeat=n)
            if n - signs.count(None) <= longest
        ]

    found = {frozenset(), cube}
    if name == "k-term-dnf":
        return found | {frozenset().union(*c) for c in combinations_with_replacement(terms(n), k)}
    if name == "conjunction":
        return found | set(terms(n))
    if name == "k-dt":
        for _ in range(k):
            found |= {
                frozenset(x for x in cube if x in (yes if x >> i & 1 else no))
                for i, yes, no in product(range(n), found, found)
            }
        return found
    labels = {"k-cnf": [0], "k-dl": [0, 1]}.get(name, [1])
    rules = list(product(terms(n if name == "all" else k), labels))
    while more := {f | t if label else f - t for f in found for t, label in rules} - found:
        found |= more
    return found


@pytest.mark.parametrize(("name", "n", "k"), list(product(NAMES, (1, 2, 3), (1, 2, 3))))
def test_members_and_counts_match_the_definition(name, n, k):
    expected = by_definition(name, n, k)
    listed = [frozenset(filter(h, range(2**n))) for h in members(name, n, k)]
    assert len(listed) == len(expected)
    assert set(listed) == expected
    vc = max(
        size
        for size in range(2**n + 1)
        for points in combinations(range(2**n), size)
        if len({f.intersection(points) for f in expected}) == 2**size
    )
    assert exact_counts(name, n, k) == (len(expected), vc)


@pytest.mark.parametrize(
    ("n", "k", "normal_form", "k_term", "tree", "decision_list"),
    [
        (2, 1, (10, 2), (10, 2), (6, 2), (14, 3)),
        (3, 1, (28, 3), (28, 3), (8, 3), (96, 4)),
        (3, 2, (166, 6), (158, 5), (62, 4), (254, 7)),
        (4, 2, (4170, 8), (1886, 6), (166, 6), (54622, 11)),
    ],
)
def test_the_table_of_counts(n, k, normal_form, k_term, tree, decision_list):
    assert exact_counts("k-cnf", n, k) == exact_counts("k-dnf", n, k) == normal_form
    assert exact_counts("k-term-dnf", n, k) == k_term
    assert exact_counts("k-dt", n, k) == tree
    assert exact_counts("k-dl", n, k) == decision_list


def test_counts_are_unknown_past_four_variables():
    assert exact_counts("k-cnf", 5, 2) == (None, None)


@pytest.mark.parametrize(("name", "n", "k"), [("k-dt", 8, 2), ("k-dt", 4, 3), ("k-dl", 4, 1)])
def test_forms_are_distinct_and_name_only_variables_that_matter(name, n, k):
    forms = list(members(name, n, k))
    assert len({truth_table(h, ones(n)) for h in forms}) == len(forms)
    assert all(relevant_variables(h) == h.variables for h in forms)


@pytest.mark.parametrize(
    ("name", "n", "k"), [("conjunction", 4, 1), ("k-dnf", 4, 1), ("k-dt", 5, 2), ("k-dl", 4, 1)]
)
def test_a_poll_and_a_tally_agree_with_asking_each_member(name, n, k):
    listed = members(name, n, k)
    forms, some = list(listed), random.Random(n).getrandbits(len(listed))
    votes_for = [sum(h(x) << i for i, h in enumerate(forms)) for x in range(2**n)]
    assert [listed.votes_for(x) for x in range(2**n)] == votes_for
    assert listed.tallies(some).tolist() == [(some & each).bit_count() for each in votes_for]


def test_shallow_trees_are_listed_on_many_variables():
    assert len(list(members("k-dt", 64, 1))) == 2 * 64 + 2


def test_conjunctions_are_listed_up_to_the_limit():
    assert len(members("conjunction", 12, 1)) == 3**12 + 1


@pytest.mark.parametrize(
    ("name", "n", "k", "count"),
    [
        ("conjunction", 13, 1, "1,594,324"),
        ("all", 5, 1, "4,294,967,296"),
        ("all", 64, 1, r"2\^\(2\^64\)"),
        ("k-dt", 5, 4, "at least"),
        ("k-cnf", 20, 2, "at least"),
        ("k-dl", 64, 30, "at least"),
    ],
)
def test_a_large_class_is_refused_by_the_call_with_its_count(name, n, k, count):
    with pytest.raises(InputError, match=f"{count}.*limit is 1,000,000"):
        members(name, n, k)
