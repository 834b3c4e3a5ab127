from pactui.course.lessons import DELTA, EPS
from pactui.learning.narrators.halving import steps_table
from pactui.notation.rows import parse_rows
from pactui.report.blocks import Table
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.learners.halving import Halving
from pactui.theory.learners.winnow import mistake_bound
from pactui.topics.halving.theory import draws_to_survive


def figures() -> dict[str, str | Table]:
    learner = Halving(3, 1, DecisionTrees(3, 1))
    steps = learner.steps(parse_rows("110:1 100:1 001:0 010:1"))
    survive = draws_to_survive(11, EPS, DELTA)
    return {
        "forecasters": str((1000).bit_length() - 1),
        "worked_size": str(learner.start().count),
        "worked": steps_table(steps, 3),
        "worked_bound": str(learner.mistake_bound),
        "winnow": Table(
            ("n, with r = 2", "1-DNF learner: n + 1", "Winnow: 2 + 3r(1 + log2 n)"),
            [(f"{n:,}", f"{n + 1:,}", f"{mistake_bound(n, 2):.0f}") for n in (16, 128, 1024)],
        ),
        "survive": str(survive),
        "survive_total": str(12 * survive),
    }
