"""Everything the workbench shows at one position, computed before any drawing starts."""

from collections.abc import Sequence
from dataclasses import dataclass

from pactui.experiment.playback import Run
from pactui.explain.results import Broken
from pactui.theory.learners.base import Outcome, Step
from pactui.theory.risk import Risk


@dataclass(frozen=True)
class Frame:
    """Steps 1 … `number` of `run` are computed, so reading them is quick."""

    run: Run
    number: int
    outcome: Outcome
    step: Step | None = None
    risk: Risk | None = None
    curve: Sequence[tuple[int, float]] = ()
    mistakes: int = 0
    broken: Broken | None = None
    story: str = ""
    ready: bool = True
    """False for the stand-in shown while a new run's first frame is computed."""

    @staticmethod
    def pending(run: Run) -> "Frame":
        return Frame(run, 0, run.outcome(0), ready=False)

    @staticmethod
    def at(run: Run, number: int) -> "Frame":
        experiment, narrator = run.experiment, run.experiment.narrator
        step = run.step(number) if number else None
        broken = experiment.broken_assumption(number)
        outcome = run.outcome(number)
        if step is None:
            story = narrator.outside_class() if experiment.in_class is False else narrator.start()
        elif number == run.refit_at:
            verdict = narrator.result(outcome, run.sample(number))
            story = f"A trial runs this learner once, on all {number:,} examples. {verdict}"
        else:
            story = narrator.step(step)
        risk, curve = run.risk(number), run.error_curve(number)
        return Frame(run, number, outcome, step, risk, curve, run.mistakes(number), broken, story)
