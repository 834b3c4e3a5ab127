"""A hypothesis on a table: its errors beside the bound, and what to do when nothing fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from pactui.learning.words.results import rounded_up
from pactui.notation.implied import without_implied
from pactui.notation.numbers import show_number
from pactui.notation.printing import show_literal
from pactui.notation.vocabulary import Vocabulary
from pactui.report.blocks import Table
from pactui.report.wording import counted
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.bounds.binomial import clopper_pearson
from pactui.theory.bounds.sample_bounds import guaranteed_eps
from pactui.theory.learners.base import Learner, Outcome
from pactui.theory.sampling.sample import Sample

if TYPE_CHECKING:
    from pactui.files.tables.dataset import Dataset, Rows


@dataclass(frozen=True)
class Score:
    errors: int
    rows: int

    @staticmethod
    def of(hypothesis: Concept, sample: Sample) -> "Score":
        return Score(len(sample.wrong(hypothesis)), len(sample))

    @property
    def rate(self) -> float:
        return self.errors / max(1, self.rows)

    def __str__(self) -> str:
        return f"{show_number(self.rate, 3)} ({self.errors:,} of {self.rows:,})"


def held_out_text(score: Score, dataset: "Dataset") -> str:
    low, high = (show_number(limit, 3) for limit in clopper_pearson(score.errors, score.rows))
    where = "held out" if dataset.test_name is None else f"in {dataset.test_name}"
    return f"{score} {where}; 95%: {low} to {high}"


def error_bound(learner: Learner, training: Score, delta: Fraction) -> float | None:
    """The true error that the training error vouches for, if the rows were independent draws."""
    if learner.bound_kind is None or not training.rows:
        return None
    kind = "one-sided" if training.errors else "realisable"
    return training.rate + guaranteed_eps(kind, learner.ln_size, training.rows, delta)


def bound_text(bound: float, training: Score, delta: Fraction) -> str:
    promise = f"true error ≤ {rounded_up(bound)}"
    if bound >= 1:
        return f"{promise}, which says nothing: too few rows for so large a class"
    kind = "training error plus Hoeffding's gap" if training.errors else "Occam's bound"
    return (
        f"{promise} with probability {show_number(1 - delta)} ({kind}), "
        "but only if the rows were drawn independently"
    )


def implied_text(outcome: Outcome, vocabulary: Vocabulary) -> str:
    """Why a conjunction shows fewer literals than it has; blank if it shows them all."""
    if not isinstance(outcome, Conjunction) or outcome.contradictory:
        return ""
    unsaid = outcome.without(without_implied(outcome, vocabulary))
    if not unsaid.size:
        return ""
    example = show_literal(unsaid.literals[0], vocabulary)
    return f"Not shown: {counted(unsaid.size, 'literal')} that others imply, such as {example}."


def rows_table(rows: "Rows", chosen: Sequence[int]) -> Table:
    """Some rows in the table's own words. `chosen` counts from 0."""
    header = ["row", "line", *(column.name for column in rows.columns)]
    return Table(
        header, [[str(i + 1), str(rows.lines[i]), *rows.cells(i)] for i in chosen], as_typed=True
    )


def split_text(dataset: "Dataset") -> str:
    assert dataset.test is not None
    return (
        f"{counted(len(dataset.test), 'row')} held out. Row numbers count the "
        f"{len(dataset.training):,} training rows; line numbers are the file's."
    )
