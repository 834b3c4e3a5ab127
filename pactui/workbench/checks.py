"""What the tasks of several topics ask of the workbench."""

from pactui.course.state import SOLVED, LabState, Ruling, not_yet
from pactui.learning.experiment import Experiment
from pactui.learning.setup import LearningSetup
from pactui.workbench.frame import Frame

BenchState = LabState[LearningSetup, Frame]


def most_variables_within(state: BenchState, examples: int) -> Ruling:
    """n is the largest for which the bound asks for no more than so many examples."""
    experiment = state.result.run.experiment
    n, asked = experiment.n, experiment.wanted_m
    so_far = f"At n = {n} the bound asks for {asked:,} examples."
    if asked > examples:
        return not_yet(f"{so_far} That is too many: lower n.")
    if Experiment.of(state.setup.changed({"n": n + 1})).wanted_m <= examples:
        return not_yet(f"{so_far} There is room: press s, raise n.")
    return SOLVED
