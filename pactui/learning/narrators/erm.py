"""Empirical risk minimisation in words."""

from collections.abc import Sequence
from math import exp
from typing import Never

from pactui.learning.narrators.base import FOR_EACH, Narrator
from pactui.report.wording import counted
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.learners.base import Step
from pactui.theory.sampling.sample import Sample


class ErmNarrator(Narrator[Concept, Never]):
    @property
    def title(self) -> str:
        return f"ERM over {self.class_title}"

    @property
    def class_title(self) -> str:
        over = self.learner.hypothesis_class
        return over.terminology.at(over.k).title

    @property
    def _of_conjunctions(self) -> bool:
        """They alone are counted without false, and tie by length."""
        return self.learner.hypothesis_class.name == Conjunctions.name

    @property
    def counted_members(self) -> str:
        noun = "conjunctions" if self._of_conjunctions else "hypotheses"
        return f"{round(exp(self.learner.ln_size)):,} {noun}"

    @property
    def everyone(self) -> str:
        return f"the {self.counted_members}"

    @property
    def _preferred(self) -> str:
        return "shortest" if self._of_conjunctions else "first"

    def pseudocode(self) -> Sequence[str]:
        return (
            f"start with h = {self.show(self.learner.start())[:30]}, the {self._preferred} of all",
            FOR_EACH,
            "    if h(x) = y: keep h",
            f"    else count the errors so far of each {self.member}:",
            "        if none has fewer than h: keep h",
            f"        else: make h the {self._preferred} one with the fewest",
        )

    def line(self, step: Step[Concept]) -> int:
        return 5 if step.changed else 4 if step.mistake else 2

    def moral(self, mistakes: int, fits: bool) -> str:
        return "" if fits else f"No {self.member} gets fewer wrong."

    def start(self) -> str:
        return (
            f"With no examples {self.everyone} tie, and h is the {self._preferred}: "
            f"{self.show(self.learner.start())}. ERM will always hold one with the fewest "
            "training errors, so it never gets stuck."
        )

    def change(self, step: Step[Concept]) -> str:
        if step.changed:
            return "replaced"
        return "kept" if step.mistake else ""

    def effect(self, step: Step[Concept]) -> str:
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

    def result(self, outcome: Concept, sample: Sample) -> str:
        verdict, errors = super().result(outcome, sample), len(sample.wrong(outcome))
        if not errors:
            return verdict
        verdict += f" None of {self.everyone} makes fewer errors."
        if self._of_conjunctions and sample.positives < errors:
            verdict += (
                " By convention they leave out false, which would make "
                f"{counted(sample.positives, 'error')}."
            )
        return verdict
