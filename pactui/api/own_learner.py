"""Puts a student's own function to trials."""

from collections.abc import Callable
from functools import lru_cache
from math import nan

import numpy as np

from pactui.api.results import Formula
from pactui.api.rows import quoted
from pactui.errors import InputError, faults_about
from pactui.notation.formulas import parse_formula
from pactui.notation.rows import print_bits
from pactui.theory.sampling.risk import Risk
from pactui.topics.trials.setup import Study
from pactui.topics.trials.theory import Tally

Row = tuple[str, int]
OwnLearner = Callable[[list[Row]], Formula | str | None]


def tally_of(learner: OwnLearner, study: Study) -> Tally:
    """It sees the samples that a built-in learner would. None counts as stuck."""
    experiment, source = study.experiment, study.trials.source

    @lru_cache(maxsize=1024)  # trials often end alike
    def risk_of(answer: Formula | str) -> Risk:
        if isinstance(answer, Formula) and not answer.names:
            concept = answer._concept
        else:
            concept = parse_formula(str(answer), experiment.vocabulary)
        if (needed := concept.variables.bit_length()) > experiment.n:
            raise InputError(f"it names x{needed}, but n is only {experiment.n}.")
        return source.risk(concept)

    errors, exact = [], True
    for trial, sample in enumerate(source.samples(experiment.m, study.setup.trials)):
        try:
            answer = learner([(print_bits(x, sample.n), int(label)) for x, label in sample])
        except Exception as error:
            error.add_note(
                f"Your learner raised this in trial {trial}. For its rows, call pactui.sample "
                f"with the same arguments and trial={trial}."
            )
            raise
        with faults_about(f"your learner's answer in trial {trial}"):
            if not isinstance(answer, Formula | str | None):
                raise InputError(f"return a Formula, its text or None, not {quoted(answer)}.")
            risk = None if answer is None else risk_of(answer)
        errors.append(nan if risk is None else risk.error)
        exact = exact and (risk is None or risk.exact)
    return Tally(experiment.m, np.array(errors), float(study.setup.eps), exact)
