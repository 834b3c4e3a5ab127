"""Winnow in words."""

from collections.abc import Sequence
from itertools import islice
from typing import Never

from pactui.learning.narrators.base import FOR_EACH, Narrator
from pactui.notation.numbers import show_number
from pactui.report.wording import counted, listed, polarity
from pactui.theory.bits import members
from pactui.theory.learners.base import Step
from pactui.theory.learners.winnow import Weights
from pactui.theory.sampling.sample import Sample

_WRITTEN_EXPONENT = 10


def weight_text(exponent: int) -> str:
    if exponent < -_WRITTEN_EXPONENT:
        return f"2^{exponent}"
    return str(1 << exponent) if exponent >= 0 else f"1/{1 << -exponent}"


class WinnowNarrator(Narrator[Weights, Never]):
    title = "Winnow"
    member = "OR of plain variables"
    change_header = "weights"

    def variables(self, mask: int, most: int = 4) -> str:
        names = [self.vocabulary.name(variable) for variable in islice(members(mask), most)]
        return listed(names, most, mask.bit_count())

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with the weight 1 for every variable",
            FOR_EACH,
            f"    h(x) = 1 if the weights of x's 1s add up to at least {self.learner.n:,}, else 0",
            "    if h(x) = y: keep the weights",
            "    else if y = 1: double the weight of each variable that is 1 in x",
            "    else: halve the weight of each variable that is 1 in x",
        )

    def line(self, step: Step[Weights]) -> int:
        return 3 if not step.mistake else 4 if step.example.label else 5

    def start(self) -> str:
        return (
            "Every weight starts at 1. h says 1 when the weights of the variables that are 1 "
            f"add up to the threshold, n = {self.learner.n:,}. Only a mistake changes them."
        )

    def change(self, step: Step[Weights]) -> str:
        if not step.changed:
            return ""
        return f"{step.example.x.bit_count():,} {'doubled' if step.example.label else 'halved'}"

    def opening(self, step: Step[Weights]) -> str:
        x, label = step.example
        said = step.before(x)
        return (
            f"Example {step.number:,} weighs {show_number(step.before.total(x))}, "
            f"{'reaching' if said else 'short of'} {self.learner.n:,}, so h said {int(said)}, "
            f"{'but' if step.mistake else 'and'} it is {polarity(label)}."
        )

    def effect(self, step: Step[Weights]) -> str:
        x, label = step.example
        if step.changed:
            action = "Double" if label else "Halve"
            return f"{self.opening(step)} {action} the weight of each 1: {self.variables(x)}."
        if step.mistake:
            return f"{self.opening(step)} It has no 1 to promote, so no {self.member} fits it."
        return f"{self.opening(step)} With no mistake, the weights stay."

    def outside_class(self) -> str:
        return (
            f"The target is no {self.member}, so Winnow's bound does not apply, and its "
            "mistakes may never stop."
        )

    def result(self, outcome: Weights, sample: Sample) -> str:
        verdict = super().result(outcome, sample)
        if not len(sample):
            return verdict
        mistakes = counted(sum(step.mistake for step in self.learner.steps(sample)), "mistake")
        heaviest = "; ".join(
            f"{weight_text(e)} for {self.variables(mask, 6)}" for e, mask in outcome.levels[:-4:-1]
        )
        return f"{verdict} One pass made {mistakes}. The highest weights: {heaviest}."
