"""Learning by rote in words."""

from collections.abc import Sequence

from pactui.learning.narrators.base import FOR_EACH, Narrator, Particulars
from pactui.notation.numbers import show_number
from pactui.theory.learners.base import Step, Stuck
from pactui.theory.learners.memoriser import SeenLabels
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import Source


class MemoriserNarrator(Narrator[SeenLabels, Stuck]):
    title = "The memoriser"

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with an empty table; h(x) = x's label in the table, or else 0",
            FOR_EACH,
            "    if x is not in the table: add it, with y",
            "    else if its label there is y: keep the table",
            "    else: stop, stuck",
        )

    def line(self, step: Step[SeenLabels | Stuck]) -> int:
        return 4 if isinstance(step.after, Stuck) else 2 if step.changed else 3

    def moral(self, mistakes: int, fits: bool) -> str:
        return "On an input that it has not seen, it can only guess."

    def start(self) -> str:
        return (
            "The memoriser assumes nothing about the target. It repeats the labels that it has "
            "seen, and says 0 to every other input. So its training error is always 0."
        )

    def change(self, step: Step[SeenLabels | Stuck]) -> str:
        if isinstance(step.after, Stuck):
            return super().change(step)
        return "stored" if step.changed else "known"

    def effect(self, step: Step[SeenLabels, SeenLabels | Stuck]) -> str:
        if isinstance(step.after, Stuck):
            return super().effect(step)
        row = step.before.recall(step.example.x)
        if row is not None:
            return f"{self.opening(step)} It recalled the label of example {row + 1:,}."
        luck = "a wrong guess" if step.mistake else "a lucky guess"
        return (
            f"{self.opening(step)} The input is new, so that was {luck}. It is stored, which "
            "tells h nothing about any other input."
        )

    def result(self, outcome: SeenLabels | Stuck, sample: Sample) -> str:
        verdict = super().result(outcome, sample)
        if isinstance(outcome, Stuck) or not len(sample):
            return verdict
        return (
            f"{verdict} It would, whatever the labels. Over all targets, its guess of 0 on an "
            "unseen input is right exactly half the time."
        )

    def particulars(self, outcome: SeenLabels | Stuck, source: Source | None) -> Particulars:
        if isinstance(outcome, Stuck):
            return Particulars([], {"inputs_seen": None, "unseen_error": None})
        error = None if source is None else outcome.unseen_error(source)
        facts = [("Inputs seen", f"{outcome.count:,}")]
        facts += [] if error is None else [("Error on unseen inputs", show_number(error))]
        return Particulars(facts, {"inputs_seen": outcome.count, "unseen_error": error})
