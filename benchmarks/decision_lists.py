"""The decision-list learner against plain Python that gives the same list."""

from functools import partial

from benchmarks.harness import Ratio, timed
from benchmarks.plain_lists import plain_decision_list, plain_rows, plain_rules
from pactui.theory.boolean.concepts import DecisionList, Rule
from pactui.theory.classes.random_targets import random_term
from pactui.theory.learners.decision_list import DecisionListLearner, construct
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.stream import Dice, Purpose, generator


def _sample(n, k, m):
    """Uniform rows, labelled by a list of ten rules with k literals each."""
    dice = Dice(n)
    target = DecisionList(tuple(Rule(random_term(dice, n, k), i % 2 == 0) for i in range(10)), True)
    matrix = generator(n, 0, Purpose.INPUTS).random_raw((m, n)) % 2 == 1
    return Sample.of_matrix(matrix, Sample.of_matrix(matrix, matrix[:, 0]).predictions(target))


def measure():
    for n, k, m in [(50, 2, 10_000), (117, 2, 8_124), (30, 3, 10_000)]:
        sample, answers = _sample(n, k, m), []
        rows = plain_rows(sample)
        plain = timed(lambda: answers.append(plain_decision_list(rows, n, k)), 1)  # noqa: B023
        assert answers == [(plain_rules(list(construct(sample, k))[-1].rules), 0)]
        ours = timed(partial(DecisionListLearner(n, k).fit, sample), 5)
        yield Ratio(
            f"decision list, (n, k, m) = {n, k, m}", "plain Python", ours, plain, faster=100
        )
