"""The learners over any finite class, against their plain algorithms and brute force."""

import random
from fractions import Fraction
from itertools import product

import pytest

from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.notation.rows import parse_rows
from pactui.theory.boolean.concepts import Conjunction, Or
from pactui.theory.boolean.truth import truth_table
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.classes.listed import ListedHypotheses
from pactui.theory.classes.table import CLASSES
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.class_erm import ClassErm, erm_over
from pactui.theory.learners.memoriser import Memoriser, memorise
from pactui.theory.learners.version_space import VersionSpace, version_space
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import TargetSource


def random_function(dice, n):
    everything = 2**n - 1
    return Or(tuple(Conjunction(x, everything ^ x) for x in range(2**n) if dice.random() < 0.5))


def random_class(seed):
    dice = random.Random(seed)
    if seed < len(CLASSES):
        return list(CLASSES.values())[seed](3, 1)
    if seed % 4 == 0:
        return AttributeConjunctions.over((3, dice.randint(1, 2)))
    formulas = tuple(random_function(dice, 3) for _ in range(dice.randint(1, 30)))
    return ListedHypotheses(dice.choice([3, 13]), formulas=formulas)


def random_rows(dice, n, label, most=8):
    return [Example(x, label(x)) for x in dice.choices(range(2**n), k=dice.randint(0, most))]


@pytest.mark.parametrize("seed", range(40))
def test_erm_takes_the_first_member_with_fewest_errors_and_knows_the_best(seed):
    over, dice = random_class(seed), random.Random(seed)
    members, learner = list(over.members()), ClassErm(over.n, 1, over)
    rows = random_rows(dice, over.n, lambda _: dice.random() < 0.5, 20)
    sample = Sample.of(rows, over.n)
    assert learner.fit(sample) == erm_over(members, rows)
    for step in learner.steps(sample):
        seen = sample.head(step.number)
        assert len(seen.wrong(step.after)) == min(len(seen.wrong(h)) for h in members)
    source = TargetSource(random_function(dice, 3), Uniform(over.n), noise=Fraction(seed % 3, 3))
    assert learner.best_error(source) == pytest.approx(min(source.risk(h).error for h in members))


@pytest.mark.parametrize("seed", range(40))
def test_the_version_space_and_its_boundaries(seed):
    over, dice = random_class(seed), random.Random(seed)
    members = list(over.members())
    rows = random_rows(dice, over.n, dice.choice(members), 3)
    found, left = (
        VersionSpace(over.n, 1, over).fit(Sample.of(rows, over.n)),
        version_space(members, rows),
    )
    assert list(found) == left
    assert truth_table(found, 15) == truth_table(left[0], 15)
    sets = [(h, {x for x in range(16) if h(x)}) for h in left]
    assert found.boundaries == (
        [h for h, own in sets if not any(other < own for _, other in sets)],
        [h for h, own in sets if not any(other > own for _, other in sets)],
    )


def test_a_worked_version_space():
    found = VersionSpace(4, 1, Conjunctions(4)).fit(parse_rows("1100:1 1101:1 0111:0 1010:0"))
    specific, general = (set(map(print_formula, each)) for each in found.boundaries)
    assert (found.count, specific, general) == (5, {"x1 & x2 & !x3"}, {"x1 & x2", "!x3"})


@pytest.mark.slow
def test_boundaries_too_large_to_list_are_unknown():
    assert VersionSpace(16, 1, CLASSES["parity"](16)).start().boundaries is None


@pytest.mark.parametrize("seed", range(12))
def test_the_memoriser_repeats_what_it_saw_and_says_0_elsewhere(seed):
    dice = random.Random(seed)
    rows = random_rows(dice, 6, random_function(dice, 6), 90)
    sample, plain = Sample.of(rows, 6), memorise(rows)
    table = sum(plain(x) << x for x in range(64))
    stepped = [Memoriser(6).start(), *(step.after for step in Memoriser(6).steps(sample))][-1]
    for h in (Memoriser(6).fit(sample), stepped):
        assert truth_table(h, 63) == sum(h(x) << x for x in range(64)) == table
        assert truth_table(parse_formula(print_formula(h)), 63) == table


def test_over_all_targets_the_memoriser_is_at_chance_on_unseen_inputs():
    errors = []
    for labels in product((False, True), repeat=8):
        target = Or(tuple(Conjunction(x, 7 ^ x) for x in range(8) if labels[x]))
        h = Memoriser(3).fit(Sample.of([Example(x, labels[x]) for x in (1, 4, 4, 6)], 3))
        errors.append(h.unseen_error(TargetSource(target, Uniform(3))))
    assert sum(errors) / len(errors) == pytest.approx(0.5)


def test_the_memoriser_is_stuck_on_a_contradiction():
    rows = parse_rows("01:1 11:0 01:1 01:0")
    assert Memoriser(2).fit(rows) == list(Memoriser(2).steps(rows))[-1].after == Stuck((), (0, 3))
