"""A decision list's rules as lines, and the evidence that a list is stuck."""

from itertools import islice

import numpy as np
from rich.cells import cell_len
from rich.text import Text

from pactui.learning.narrators.decision_list import DecisionListNarrator
from pactui.theory.boolean.terms import count_terms, short_terms
from pactui.theory.learners.decision_list import StuckList
from pactui.theory.sampling.sample import Sample
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import fitted

_KEPT_END = 12  # characters


def fitted_rule(rule: str, width: int) -> str:
    """A rule that is too wide loses its middle, since its label comes last."""
    if cell_len(rule) <= width or width <= _KEPT_END:
        return rule
    end = rule[-_KEPT_END:]
    return fitted(rule, width - cell_len(end)).plain + end


def mixed_terms(
    narrator: DecisionListNarrator, stuck: StuckList, sample: Sample, height: int
) -> list[Text]:
    """How many rows of each label the first few terms cover: none covers one label alone."""
    if height < 3:
        return []
    n, k = sample.n, narrator.learner.k
    rows, total = sample.take(np.array(stuck.rows, np.intp)), count_terms(n, k)
    shown = total if total < height else height - 2
    table = []
    for term in islice(short_terms(n, k), 1, shown + 1):
        labels = rows.labels[rows.predictions(term)]
        table.append([narrator.show(term), f"{labels.sum():,}", f"{(~labels).sum():,}"])
    lines = aligned(("term", "covers +", "covers −"), table, range(1, 3))
    return lines + ([Text(f"and {total - shown:,} more terms", "muted")] if shown < total else [])
