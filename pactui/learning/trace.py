"""What the workbench reports on a run as far as it has been stepped."""

from pactui.learning.experiment import Experiment
from pactui.learning.narrators.base import TranscriptLine
from pactui.learning.playback import Run
from pactui.learning.reports import comparison_text, run_report
from pactui.learning.words.results import fit_text
from pactui.notation.numbers import show_number
from pactui.report.blocks import Report
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import counterexample
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.sample import Sample


def trace_report(run: Run, number: int, hidden: bool = False) -> Report:
    """A line for each of the first `number` examples, as the screen told it."""
    limits.require(number, limits.TRACE_EXAMPLES, "examples in a trace")
    narrator, sample = run.experiment.narrator, run.sample(number)
    transcript = []
    for step in map(run.step, range(1, number + 1)):
        checkpoint()
        transcript.append(TranscriptLine(step.after, narrator.story(step, sample)))
    return run_report(run.experiment, sample, run.outcome(number), transcript, True, hidden)


def verdict_on(experiment: Experiment, concept: Concept, sample: Sample) -> tuple[bool, str]:
    """Whether the user's formula is the target, or with no target fits her rows, and why."""
    wrong = sample.wrong(concept)
    fit = fit_text(wrong, len(sample), "example" if experiment.rows is None else "row")
    if experiment.target is None or experiment.source is None:
        return not len(wrong), fit
    differing = counterexample(concept, experiment.target)
    comparison = comparison_text(experiment, concept, differing)
    if differing is None:
        return True, comparison
    why = f"It is not the target. {comparison} {fit}"
    if experiment.setup.mystery:
        return False, why
    return False, f"{why} Its true error is {show_number(experiment.source.risk(concept).error)}."
