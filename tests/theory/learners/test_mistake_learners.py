import random
from fractions import Fraction
from math import log2

import pytest

from pactui.errors import InputError
from pactui.theory.boolean.concepts import FALSE, TRUE, Conjunction, Or, Xor, literal
from pactui.theory.classes.listed import ListedHypotheses
from pactui.theory.classes.table import CLASSES
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.elimination import Elimination
from pactui.theory.learners.halving import Halving
from pactui.theory.learners.k_dnf import KDnf
from pactui.theory.learners.winnow import Weights, Winnow, mistake_bound
from pactui.theory.sampling.distributions import balanced
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import TargetSource
from pactui.topics.halving.theory import (
    best_attack,
    convert_to_pac,
    draws_to_survive,
    forcing_move,
    sparse_examples,
    sparse_or,
    stream_of,
)


def labelled(target, n, m, dice):
    return Sample.of([Example(x, target(x)) for x in (dice.getrandbits(n) for _ in range(m))], n)


def halving_over(n, k, over):
    named = isinstance(over, str)
    return Halving(n, k, CLASSES[over](n, k) if named else ListedHypotheses(n, formulas=over))


def mistakes(learner, sample):
    return sum(step.mistake for step in learner.steps(sample))


@pytest.mark.parametrize(
    ("over", "n", "k"),
    [("k-dt", 3, 2), ("k-dl", 3, 1), ("k-cnf", 3, 2), ("all", 2, 1), ("k-dt", 20, 1)],
)
def test_halving_votes_like_the_members_that_fit_and_stays_within_its_bound(over, n, k):
    dice, learner = random.Random(n), halving_over(n, k, over)
    for target in dice.sample(learner.voters.members, 10):
        sample, fitting = labelled(target, n, 12, dice), list(learner.voters.members)
        assert learner.holds(target)
        for step in learner.steps(sample):
            votes = [2 * sum(h(x) for h in fitting) > len(fitting) for x, _ in sample]
            assert sample.predictions(step.before).tolist() == votes
            assert [step.before(x) for x, _ in sample] == votes
            fitting = [h for h in fitting if h(step.example.x) == step.example.label]
            assert list(step.after) == fitting
        assert mistakes(learner, sample) <= log2(len(learner.voters.members))


def test_halving_is_stuck_exactly_when_no_member_fits():
    dice, learner = random.Random(0), halving_over(3, 2, "k-dt")
    for _ in range(200):
        rows = [Example(dice.getrandbits(3), dice.random() < 0.5) for _ in range(6)]
        exists = any(all(h(x) == y for x, y in rows) for h in learner.voters.members)
        assert isinstance(learner.fit(Sample.of(rows, 3)), Stuck) != exists
    assert learner.holds(Xor((literal(0), literal(1), literal(2)))) is False


def test_over_conjunctions_and_false_halving_predicts_as_elimination_does():
    dice, learner = random.Random(1), halving_over(4, 1, "conjunction")
    for target in learner.voters.members:
        sample = labelled(target, 4, 20, dice)
        for ours, theirs in zip(learner.steps(sample), Elimination(4).steps(sample), strict=True):
            assert ours.mistake == theirs.mistake


def test_the_largest_class_of_conjunctions_votes_as_elimination_does():
    dice, target = random.Random(3), Conjunction(0b101, 0b10)
    rows = [Example(dice.getrandbits(12) & ~0b10 | 0b101, True) for _ in range(8)]
    sample, fresh = Sample.of(rows, 12), labelled(target, 12, 2000, dice)
    both = halving_over(12, 1, "conjunction").steps(sample), Elimination(12).steps(sample)
    for ours, theirs in zip(*both, strict=True):
        assert ours.mistake == theirs.mistake
        assert (fresh.predictions(ours.after) == fresh.predictions(theirs.after)).all()


def test_the_vote_can_lie_outside_the_class():
    learner = halving_over(3, 1, (literal(0), literal(1), literal(2)))
    assert learner.holds(learner.start()) is False


def test_a_class_past_the_limit_is_refused_with_the_count():
    with pytest.raises(InputError, match="1,594,324"):
        halving_over(13, 1, "conjunction")


@pytest.mark.slow
def test_the_best_attack_matches_a_search_of_every_game():
    def most(members):
        best = 0
        for x in range(8):
            said = 2 * sum(h(x) for h in members) > len(members)
            for label in (False, True):
                rest = [h for h in members if h(x) == label]
                if 0 < len(rest) < len(members):
                    best = max(best, (said != label) + most(rest))
        return best

    dice, everyone = random.Random(2), halving_over(3, 2, "k-dt").voters.members
    for _ in range(15):
        learner = halving_over(3, 1, tuple(dice.sample(everyone, 8)))
        attack = Sample.of(best_attack(learner.start()), 3)
        assert mistakes(learner, attack) == most(learner.over.formulas)
    assert forcing_move(halving_over(1, 1, (TRUE, FALSE)).start()) == Example(0, True)
    assert forcing_move(halving_over(1, 1, (TRUE,)).start()) is None


@pytest.mark.parametrize("n", [1, 2, 7, 70])
def test_winnow_matches_the_textbook_with_exact_weights(n):
    dice = random.Random(n)
    rows = [Example(dice.getrandbits(n), dice.random() < 0.3) for _ in range(150)]
    sample, weights = Sample.of(rows, n), [Fraction(1)] * n

    def says(x):
        return sum(w for i, w in enumerate(weights) if x >> i & 1) >= n

    for step in Winnow(n).steps(sample):
        x, label = step.example
        assert step.before(x) == says(x)
        if says(x) != label:
            factor = 2 if label else Fraction(1, 2)
            weights = [w * factor if x >> i & 1 else w for i, w in enumerate(weights)]
        assert [Fraction(2) ** e for e in step.after.exponents] == weights
    assert sample.predictions(step.after).tolist() == [says(x) for x, _ in rows]


def test_weights_just_short_of_the_threshold_are_not_rounded_up():
    n = 64
    almost = Weights(n, tuple((5 - i, 1 << i) for i in reversed(range(n))))
    everything = Sample.of([Example(2**n - 1, False)], n)
    assert almost.total(2**n - 1) == n
    assert not almost(2**n - 1)
    assert not len(everything.wrong(almost))


def test_winnow_beats_the_dual_of_elimination_on_a_sparse_or():
    sample = sparse_examples(256, 2, 1, 1500, 0)
    assert not len(sample.wrong(sparse_or(2)))
    assert mistakes(Winnow(256), sample) <= mistake_bound(256, 2) == 56
    assert 200 < mistakes(KDnf(256, 1), sample) <= 257


def test_winnow_holds_monotone_ors_only():
    held = [sparse_or(3), literal(1), FALSE]
    others = [TRUE, Conjunction(3), Or((literal(0), literal(1, True)))]
    assert [Winnow(3).holds(target) for target in held + others] == [True] * 3 + [False] * 3


def test_the_conversion_stops_at_the_first_long_streak_and_is_pac():
    eps, delta, target = Fraction(1, 10), Fraction(1, 20), Conjunction(0b11, 0b100)
    survive = draws_to_survive(9, eps, delta)
    assert survive == 53
    failures = 0
    for seed in range(40):
        source = TargetSource(target, balanced(8, target), seed=seed)
        *ended, last = convert_to_pac(Elimination(8), stream_of(source), survive)
        assert len(ended) <= 9
        assert all(survival.survived < survive and survival.ended_by.mistake for survival in ended)
        assert (last.survived, last.ended_by) == (survive, None)
        failures += source.risk(last.hypothesis).error > eps
    assert failures <= 2
