"""Empirical risk minimisation in words."""

from collections.abc import Sequence
from typing import Never

from pactui.learning.narrators.base import FOR_EACH, Narrator
from pactui.report.wording import counted
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.learners.base import Step
from pactui.theory.sampling.sample import Sample


class ErmNarrator(Narrator[Conjunction, Never]):
    title = "ERM over conjunctions"

    @property
    def everyone(self) -> str:
        return f"the {3**self.learner.n:,} conjunctions"

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with h = true, the conjunction of no literals",
            FOR_EACH,
            "    if h(x) = y: keep h",
            "    else count each conjunction's errors on all the examples so far:",
            "        if none has fewer than h: keep h",
            "        else: make h the shortest one with the fewest",
        )

    def line(self, step: Step[Conjunction]) -> int:
        return 5 if step.changed else 4 if step.mistake else 2

    def moral(self, mistakes: int, fits: bool) -> str:
        return "" if fits else "No conjunction gets fewer wrong."

    def start(self) -> str:
        return (
            f"With no examples {self.everyone} tie, and h is the shortest: true. ERM will "
            "always hold one with the fewest training errors, so it never gets stuck."
        )

    def change(self, step: Step[Conjunction]) -> str:
        if step.changed:
            return "replaced"
        return "kept" if step.mistake else ""

    def effect(self, step: Step[Conjunction]) -> str:
        opening = self.opening(step)
        if step.changed:
            return (
                f"{opening} Now {self.show(step.after)} has fewer training errors: it takes over."
            )
        if step.mistake:
            return f"{opening} Still none of {self.everyone} has fewer training errors, so h stays."
        return f"{opening} No rival can gain on h, so it still has the fewest training errors."

    def outside_class(self) -> str:
        return (
            f"The target is none of {self.everyone}. ERM does not need it to be: it aims for "
            "the best of them."
        )

    def result(self, outcome: Conjunction, sample: Sample) -> str:
        verdict, errors = super().result(outcome, sample), len(sample.wrong(outcome))
        if not errors:
            return verdict
        verdict += f" None of {self.everyone} makes fewer errors."
        if sample.positives < errors:
            verdict += (
                " By convention they leave out false, which would make "
                f"{counted(sample.positives, 'error')}."
            )
        return verdict
