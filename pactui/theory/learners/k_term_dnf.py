"""The proper learner for k-term DNF. Its job is NP-hard, so it hands it to a SAT solver."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pactui.theory.bits import unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.normal_forms import NormalForm, as_form
from pactui.theory.boolean.term_search import find_terms
from pactui.theory.boolean.truth import as_conjunction, truth_table
from pactui.theory.learners.base import BatchLearner, Outcome, Stuck
from pactui.theory.sampling.sample import Sample

_DECIDED_VARIABLES = 14
_PATIENCE = 2_000  # dead ends; `holds` must answer between two key presses


@dataclass(frozen=True)
class KTermDnf(BatchLearner):
    """Finds at most k terms, of any length, whose OR fits the rows."""

    k: int

    class_name = "k-term-dnf"

    def fit(self, sample: Sample) -> Outcome:
        terms = find_terms(sample, self.k).terms
        if terms is None:
            return Stuck(contradiction=sample.contradiction())
        hypothesis = NormalForm(terms, True).formula
        if len(terms) > self.k or len(sample.wrong(hypothesis)):
            raise RuntimeError("the solver's answer does not fit the rows")
        return hypothesis

    def holds(self, target: Concept) -> bool | None:
        return _has_terms(target, self.k)


def every_row(target: Concept, mask: int) -> Sample:
    """The truth table as a sample, with the variables of the mask renamed x1, x2, …"""
    n = mask.bit_count()
    inputs = np.arange(1 << n, dtype=np.uint64)[:, None]
    return Sample(n, inputs, unpack(truth_table(target, mask), 1 << n))


@lru_cache(maxsize=32)
def _has_terms(target: Concept, k: int) -> bool | None:
    if as_conjunction(target) is not None:
        return True
    if k == 1:
        return False
    if (written := as_form(target, True)) and len(written.terms) <= k:
        return True
    if target.variables.bit_count() > _DECIDED_VARIABLES:
        return None
    search = find_terms(every_row(target, target.variables), k, _PATIENCE)
    return search.terms is not None if search.finished else None
