"""One bound with its numbers filled in, and the slips that students make in solving it."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Any

from pactui.learning.words.bound_subjects import (
    Subject,
    class_subject,
    dimension_subject,
    size_subject,
)
from pactui.notation.numbers import print_number
from pactui.quiz.grading import Slip
from pactui.quiz.question import LabLink
from pactui.report.blocks import Facts
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.precise import ln
from pactui.theory.sampling.stream import Dice
from pactui.topics.bounds.theory import Problem, Solution
from pactui.topics.bounds.words.working import SIGNS, formula, working

EPSILONS = [Fraction(percent, 100) for percent in (1, 2, 4, 5, 8, 10, 15, 20)]
DELTAS = [Fraction(mille, 1000) for mille in (1, 5, 10, 20, 30, 50, 100)]


@dataclass(frozen=True)
class Case:
    kind: str
    subject: Subject
    eps: Fraction
    delta: Fraction
    m: int = 0
    unknown: str = "m"

    @staticmethod
    def drawn(dice: Dice, kind: str, subject: Subject) -> "Case":
        return Case(kind, subject, dice.choice(EPSILONS), dice.choice(DELTAS))

    def but(self, **changes: Any) -> "Case":
        return replace(self, **changes)

    def sized(self, ln_size: Decimal) -> "Case":
        return self.but(subject=replace(self.subject, size=ln_size))

    @property
    def solution(self) -> Solution:
        size = self.subject.size
        return Problem(self.kind, size, self.unknown, self.m, self.eps, self.delta).solve()

    @property
    def value(self) -> Decimal:
        """The unknown; m is not rounded."""
        return self.solution.value.exp() if self.unknown == "delta" else self.solution.value

    @property
    def examples(self) -> int:
        return int(self.solution.rounded)

    @property
    def givens(self) -> str:
        """As in "ε = 0.1 and δ = 0.05"."""
        return " and ".join(f"{SIGNS[name]} = {text}" for name, text in self._known.items())

    @property
    def _known(self) -> dict[str, str]:
        values = {
            "m": str(self.m),
            "eps": print_number(self.eps),
            "delta": print_number(self.delta),
        }
        return {name: text for name, text in values.items() if name != self.unknown}

    @property
    def convention(self) -> str:
        return f"Use {formula(self.kind)}."

    @property
    def substituted(self) -> str:
        return working(self.subject, self.solution).substituted

    @property
    def worked(self) -> Facts:
        steps = working(self.subject, self.solution)
        return Facts(
            [
                ("Formula", steps.formula),
                ("Class", steps.size),
                ("Numbers", steps.substituted),
                ("Result", steps.result),
                ("Meaning", steps.meaning),
            ]
        )

    @property
    def lab(self) -> LabLink:
        subject = self.subject
        keys: dict[str, object] = {"class": subject.row, "n": subject.n, "k": subject.k}
        if not subject.is_class:
            keys = {subject.row: subject.count if subject.row == "size" else str(subject.size)}
        return LabLink("bounds", keys | self._known | {"solve": self.unknown, "bound": self.kind})


def conjunctions(dice: Dice) -> Subject:
    return class_subject(Conjunctions(dice.between(4, 30)))


def counted_class(dice: Dice) -> Subject:
    return size_subject(str(dice.between(2, 99) * 10 ** dice.between(1, 4)), {})


def vc_class(dice: Dice) -> Subject:
    return dimension_subject(dice.between(3, 30))


def rounded_down(case: Case) -> Slip:
    return Slip("rounded-down", floor(case.value), "$answer is rounded down, so it falls short.")


def wrong_logarithms(case: Case) -> list[Slip]:
    """Each term of the bound is a logarithm, so another base divides all of m."""
    return [
        Slip(
            name,
            int(case.value / ln(base)) + 1,
            f"$answer is what {name} gives; the bound uses ln.",
        )
        for name, base in (("log10", 10), ("log2", 2))
    ]


def misread_numbers(case: Case) -> list[Slip]:
    return [
        Slip(
            "confidence-as-delta",
            case.but(delta=1 - case.delta).examples,
            "$answer uses the confidence as δ. δ is the chance of failing: 1 − confidence.",
        ),
        Slip(
            "swapped-eps-delta",
            case.but(eps=case.delta, delta=case.eps).examples,
            "$answer has ε and δ swapped. ε is the error allowed, and δ the chance of failing.",
        ),
    ]


def common_slips(case: Case) -> list[Slip]:
    return [rounded_down(case), *wrong_logarithms(case), *misread_numbers(case)]


def other_bound(case: Case, kind: str, reason: str) -> Slip:
    other = case.but(kind=kind)
    value = other.examples if case.unknown == "m" else other.value
    return Slip(f"{kind}-formula", value, f"$answer is what the {kind} bound gives. {reason}")


def realisable_slips(case: Case) -> list[Slip]:
    return [
        *common_slips(case),
        Slip(
            "two-over-delta",
            case.but(delta=case.delta / 2).examples,
            "$answer uses ln(2/δ). The 2 belongs to two-sided bounds; this one has ln(1/δ).",
        ),
        other_bound(case, "uniform", "With a consistent learner, 1/ε will do in place of 1/ε²."),
    ]
