"""The k-CNF learner in words. The k-DNF learner's are the same, with the labels swapped."""

from collections.abc import Collection, Sequence
from typing import Never

import numpy as np

from pactui.learning.narrators.base import FOR_EACH, Narrator
from pactui.learning.words.forms import part_name
from pactui.report.wording import (
    capitalised,
    counted,
    guess_verdict,
    listed,
    numbered_rows,
    polarity,
)
from pactui.theory.bits import Indices
from pactui.theory.learners.base import Step
from pactui.theory.learners.k_cnf import KCnf, Survivors
from pactui.theory.sampling.sample import Sample


def struck_by(step: Step[Survivors]) -> Indices:
    return step.after.struck if step.changed else np.zeros(0, np.intp)


class KCnfNarrator(Narrator[Survivors, Never]):
    learner: KCnf

    change_header = "struck"

    @property
    def title(self) -> str:
        return f"{self.member} by elimination"

    @property
    def part(self) -> str:
        return part_name(self.learner.ignores)

    @property
    def joined(self) -> str:
        return "OR" if self.learner.ignores else "AND"

    @property
    def teaching(self) -> str:
        """The kind of example that strikes."""
        return polarity(not self.learner.ignores)

    @property
    def fatal(self) -> str:
        """The value that gets a clause or term struck."""
        return "true" if self.learner.ignores else "false"

    def names(self, numbers: Indices) -> list[str]:
        return [self.show(part) for part in self.learner.start().form(numbers).parts]

    def some(self, numbers: Indices, most: int = 3) -> str:
        return listed(self.names(numbers[:most]), most, len(numbers))

    def pseudocode(self) -> Sequence[str]:
        most = counted(self.learner.k, "literal")
        return (
            f"start with h = the {self.joined} of every {self.part} of at most {most}",
            FOR_EACH,
            f"    if y = {self.learner.ignores:d}: keep h",
            f"    else if no {self.part} of h is {self.fatal} on x: keep h",
            f"    else: strike from h each {self.part} that is {self.fatal} on x",
        )

    def line(self, step: Step[Survivors]) -> int:
        return 4 if step.changed else 2 if step.example.label == self.learner.ignores else 3

    def moral(self, mistakes: int, fits: bool) -> str:
        if not fits:
            return f"No {self.member} fits them all."
        most = f"at most one for each of the {self.learner.start().count:,} {self.part}s"
        return f"It made {counted(mistakes, 'mistake')}: {most}."

    def start(self) -> str:
        return (
            f"h starts as the {self.joined} of all "
            f"{counted(self.learner.start().count, self.part)}, so it says "
            f"{int(self.learner.ignores)} to everything. As with literals, "
            f"a {self.teaching} example strikes out those that it makes {self.fatal}."
        )

    def change(self, step: Step[Survivors]) -> str:
        if step.changed:
            return counted(len(struck_by(step)), self.part)
        return "nothing fits" if step.mistake else ""

    def effect(self, step: Step[Survivors]) -> str:
        opening, struck = self.opening(step), struck_by(step)
        if step.changed:
            return (
                f"{opening} It makes {self.some(struck)} {self.fatal}, so no {self.member} that "
                f"fits has {'that' if len(struck) == 1 else 'those'}: strike "
                f"{counted(len(struck), self.part)}, leaving {step.after.count:,}."
            )
        if step.mistake:
            return (
                f"{opening} h already has every {self.part} that the {self.teaching}s allow, "
                f"so no {self.member} fits these rows."
            )
        if step.example.label == self.learner.ignores:
            return f"{opening} Only a {self.teaching} example can strike a {self.part}."
        return f"{opening} It makes no {self.part} that is left {self.fatal}, so none is struck."

    def outside_class(self) -> str:
        return (
            f"The target is no {self.member}. h will become the nearest one that is right on all "
            f"the {self.teaching}s, and that gets some {polarity(self.learner.ignores)}s wrong."
        )

    def result(self, outcome: Survivors, sample: Sample) -> str:
        wrong = sample.wrong(outcome)
        if len(wrong):
            if pair := sample.contradiction():
                return self.contradiction(pair)
            return (
                f"No {self.member} fits: h has every {self.part} that the {self.teaching} rows "
                f"allow, and it still gets {numbered_rows(wrong, len(wrong))} wrong."
            )
        verdict = super().result(outcome, sample)
        if outcome.untouched:
            unseen = f" With no {self.teaching} row, no {self.part} is struck."
            return verdict + unseen if len(sample) else verdict
        spare = outcome.count - len(outcome.needed)
        total = self.learner.start().count
        verdict += f" {capitalised(self.part)}s left: {outcome.count:,} of {total:,}."
        if spare > 0:
            verdict += f" Shorter ones make {spare:,} of them redundant, so h is written without."
        return verdict

    def guess(
        self, step: Step[Survivors], offered: Indices, picked: Collection[int]
    ) -> tuple[bool, str]:
        """Whether she picked exactly those of the offered candidates that go, and why."""
        going = offered[np.isin(offered, struck_by(step), kind="table")]
        chosen = np.array(sorted(picked), np.intp)
        if np.array_equal(going, chosen):
            return guess_verdict(True, self.step(step))
        if step.example.label == self.learner.ignores:
            return guess_verdict(False, f"Only a {self.teaching} example strikes anything.")
        faults = [
            f"{self.some(numbers)} {verdict} {self.fatal} on this example"
            for numbers, verdict in (
                (np.setdiff1d(going, chosen), "must go too:"),
                (np.setdiff1d(chosen, going), "must stay: not"),
            )
            if len(numbers)
        ]
        return guess_verdict(False, f"{'. '.join(faults)}.")
