import random

import pytest

from pactui.errors import InputError
from pactui.theory.boolean import trees
from pactui.theory.boolean.concepts import FALSE, TRUE, And, Conjunction, Or, Tree, Xor, literal
from pactui.theory.boolean.normal_forms import (
    NormalForm,
    as_form,
    disjoint_pairs,
    multiply_out,
    other_form,
)
from pactui.theory.boolean.truth import truth_table
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.precise import ln


def table(concept):
    return truth_table(concept, 31)


def random_tree(dice, depth):
    if not depth or dice.random() < 0.2:
        return dice.choice([TRUE, FALSE])
    test = literal(dice.randrange(5), dice.random() < 0.3)
    return Tree(test, random_tree(dice, depth - 1), random_tree(dice, depth - 1))


@pytest.mark.parametrize("label", [False, True])
def test_multiplying_out_keeps_the_function_at_every_stage_and_nothing_redundant(label):
    dice = random.Random(label)
    for _ in range(200):
        masks = [[dice.getrandbits(5) & dice.getrandbits(5) for _ in "pn"] for _ in range(4)]
        terms = tuple(Conjunction(p, n if dice.random() < 0.1 else n & ~p) for p, n in masks)
        form = NormalForm(terms, label)
        assert table(as_form(form.formula, label).formula) == table(form.formula)
        for stage in multiply_out(form):
            assert table(stage.form.formula) == table(
                NormalForm(terms[: stage.brackets], label).formula
            )
            found = stage.form.terms
            assert sum(a & b == b for a in found for b in found) == len(found)
            if stage.brackets:
                assert stage.products == len(found) + stage.contradictory + stage.absorbed


def test_disjoint_pairs_blow_up_and_are_refused_past_the_limit():
    assert [len(other_form(disjoint_pairs(j)).terms) for j in (1, 3, 10)] == [2, 8, 1024]
    with pytest.raises(InputError, match="131,072 terms"):
        other_form(disjoint_pairs(17))


def test_only_formulas_written_in_a_form_are_read_as_one():
    mixed = And((Or((literal(0), Conjunction(6))), literal(3)))
    assert [as_form(each, label) for each in (mixed, Xor(())) for label in (0, 1)] == [None] * 4


def test_each_conversion_of_a_tree_keeps_the_function():
    dice = random.Random(0)
    for _ in range(200):
        tree = random_tree(dice, 4)
        paths = list(trees.paths(tree))
        forms = [trees.form_of(paths, label) for label in (False, True)]
        converted = [trees.list_of(tree), *(form.formula for form in forms)]
        assert {table(each) for each in converted} == {table(tree)}
        assert max(form.width for form in forms) <= trees.depth(tree)
        assert all(trees.path_of(tree, x).label == tree(x) for x in range(0, 32, 5))


def test_the_worked_tree():
    paths = list(trees.paths(Tree(literal(2), TRUE, Tree(literal(4), FALSE, TRUE))))
    assert trees.form_of(paths, True).formula == Or((literal(2), Conjunction(0, 0b10100)))
    assert trees.form_of(paths, False).formula == Or((literal(2), literal(4, True)))


def test_the_counting_recurrence():
    assert [trees.count_trees(10, k) for k in range(4)] == [2, 40, 16_000, 2_560_000_000]
    assert float(ln(trees.count_trees(7, 5))) == pytest.approx(float(DecisionTrees(7, 5).ln_size))
