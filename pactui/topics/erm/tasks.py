"""The checks that content/erm/tasks.toml names."""

from pactui.course.state import SOLVED, UNTRIED, Ruling, not_yet
from pactui.theory.boolean.concepts import Concept
from pactui.workbench.checks import BenchState


def fits_yet_differs_on_all_unseen(state: BenchState) -> Ruling:
    """Her formula fits the rows, and disagrees with the learner on every other input."""
    typed, run = state.result.checked, state.result.run
    rows = run.sample(run.experiment.length)
    learnt = run.outcome(len(rows))
    if typed is None or not isinstance(learnt, Concept):
        return UNTRIED
    if len(wrong := rows.wrong(typed)):
        return not_yet(f"That gets row {wrong[0] + 1} wrong, so it cannot be the target.")
    inputs, seen = range(1 << rows.n), {x for x, _ in rows}
    lucky = [x for x in inputs if x not in seen and typed(x) == learnt(x)]
    if lucky:
        return not_yet(f"h still guesses right on {run.experiment.print_input(lucky[0])}.")
    return SOLVED
