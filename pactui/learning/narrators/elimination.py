"""Elimination in words."""

from collections.abc import Sequence
from typing import Never

import numpy as np

from pactui.learning.narrators.base import FOR_EACH, Narrator
from pactui.learning.words.results import every
from pactui.notation.implied import without_implied
from pactui.notation.printing import show_literal
from pactui.report.wording import counted, guess_verdict, listed, numbered_rows
from pactui.theory.boolean.concepts import Conjunction, Literal
from pactui.theory.learners.base import Step
from pactui.theory.sampling.sample import Sample


class EliminationNarrator(Narrator[Conjunction, Never]):
    title = "Elimination"
    change_header = "dropped"

    def essential(self, hypothesis: Conjunction) -> Conjunction:
        """Its literals, less those that others imply on a table's rows."""
        return without_implied(hypothesis, self.vocabulary)

    def dropped_by(self, step: Step[Conjunction]) -> Conjunction:
        return self.essential(step.before).without(step.after)

    def name(self, literal: Literal) -> str:
        return show_literal(literal, self.vocabulary)

    def literals(self, term: Conjunction, most: int = 6) -> str:
        return listed([self.name(each) for each in term.literals[:most]], most, term.size)

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with h = the AND of every literal: x1 ∧ ¬x1 ∧ x2 ∧ ¬x2 ∧ …",
            FOR_EACH,
            "    if y = 0: keep h",
            "    else if every literal of h is true on x: keep h",
            "    else: drop from h each literal that is false on x",
        )

    def line(self, step: Step[Conjunction]) -> int:
        return 4 if step.changed else 3 if step.example.label else 2

    def moral(self, mistakes: int, fits: bool) -> str:
        if not fits:
            return "No conjunction fits them all."
        return f"It made {counted(mistakes, 'mistake')}, of at most n + 1 = {self.learner.n + 1:,}."

    def start(self) -> str:
        return (
            f"h starts with {every(2 * self.learner.n, 'literal')}, so it says 0 to everything. "
            "Each positive example will drop the literals that it makes false."
        )

    def change(self, step: Step[Conjunction]) -> str:
        if step.mistake and not step.example.label:
            return "nothing fits"
        return " ".join(map(self.name, self.dropped_by(step).literals[:12]))

    def effect(self, step: Step[Conjunction]) -> str:
        opening, dropped = self.opening(step), self.dropped_by(step)
        if not step.example.label:
            if step.mistake:
                return (
                    f"{opening} h is already the strictest conjunction that accepts the "
                    "positives, so no conjunction fits these rows."
                )
            return f"{opening} Elimination ignores negatives: only a positive can drop a literal."
        if not dropped.size:
            return f"{opening} It makes every literal left true, so none is dropped."
        if step.before.contradictory and dropped.size > 1:
            return (
                f"{opening} The first positive makes one literal of each pair false: drop "
                f"{self.literals(dropped, 4)}. Now h accepts this input alone."
            )
        them = "it" if dropped.size == 1 else "them"
        return (
            f"{opening} It makes {self.literals(dropped)} false, so no conjunction that fits "
            f"can hold {them}: drop {them}."
        )

    def story(self, step: Step[Conjunction], sample: Sample) -> str:
        """A drop can let in a negative that came earlier."""
        explanation, before, after = self.step(step), step.before, step.after
        if not step.changed:
            return explanation
        earlier = sample.head(step.number - 1)
        let_in = np.setdiff1d(earlier.wrong(after), earlier.wrong(before), assume_unique=True)
        if not len(let_in):
            return explanation
        rows = numbered_rows(let_in, len(let_in), "example", most=2)
        return f"{explanation} But that lets in negative {rows}: no conjunction fits."

    def outside_class(self) -> str:
        return (
            "The target is no conjunction, so h can never equal it: a conjunction that accepts "
            "all its positives must let some negatives in."
        )

    def result(self, outcome: Conjunction, sample: Sample) -> str:
        wrong = sample.wrong(outcome)
        if len(wrong):
            if pair := sample.contradiction():
                return self.contradiction(pair)
            return (
                "No conjunction fits: h is the strictest one that accepts every positive, and it "
                f"still accepts negative {numbered_rows(wrong, len(wrong))}."
            )
        if len(sample) and not sample.positives:
            return (
                "With no positive row nothing is dropped. h is still the always-false "
                "hypothesis, which fits every row."
            )
        left = f" {counted(self.essential(outcome).size, 'literal')} left." if len(sample) else ""
        return super().result(outcome, sample) + left

    def guess(self, step: Step[Conjunction], guessed: Conjunction) -> tuple[bool, str]:
        """Whether she named exactly the literals that go, and why."""
        dropped = self.dropped_by(step)
        if guessed == dropped:
            return guess_verdict(True, self.step(step))
        if not step.example.label:
            return guess_verdict(False, "The example is negative, and negatives drop nothing.")
        faults = [
            f"{self.literals(term, 4)} {verb}"
            for term, verb in (
                (dropped.without(guessed), "must go too: false on this positive example"),
                (guessed.without(dropped), "must stay: true on this example"),
            )
            if term.size
        ]
        return guess_verdict(False, f"{'. '.join(faults)}.")
