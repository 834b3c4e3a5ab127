"""What the workbench reports on a run as far as it has been stepped."""

from pactui.experiment.learning import Experiment
from pactui.experiment.playback import Run
from pactui.experiment.reports import comparison_text, run_report
from pactui.explain.learners.base import Told
from pactui.explain.report import Report
from pactui.explain.wording import counted, numbered_rows
from pactui.notation.numbers import show_number
from pactui.theory import limits
from pactui.theory.concepts import Concept
from pactui.theory.sample import Sample
from pactui.theory.truth import counterexample


def trace_report(run: Run, number: int) -> Report:
    """A line for each of the first `number` examples, as the screen told it."""
    limits.require(number, limits.TRACE_EXAMPLES, "examples in a trace")
    steps = (run.step(i) for i in range(1, number + 1))
    told = [Told(step.after, run.experiment.narrator.step(step)) for step in steps]
    return run_report(run.experiment, run.sample(number), run.outcome(number), told, True)


def verdict_on(experiment: Experiment, concept: Concept, sample: Sample) -> tuple[bool, str]:
    """Whether the user's formula is the target, or with no target fits her rows, and why."""
    wrong = sample.wrong(concept)
    noun = "example" if experiment.rows is None else "row"
    fit = f"It fits {counted(len(sample), noun)}, with none wrong." * bool(len(sample))
    if len(wrong):
        fit = f"It gets {numbered_rows(wrong, len(wrong), noun, most=12)} wrong."
    if experiment.target is None or experiment.source is None:
        return not len(wrong), fit or "There are no rows to test it on."
    differing = counterexample(concept, experiment.target)
    comparison = comparison_text(experiment, concept, differing)
    if differing is None:
        return True, comparison
    error = show_number(experiment.source.risk(concept).error)
    return False, f"It is not the target. {comparison} {fit} Its true error is {error}."
