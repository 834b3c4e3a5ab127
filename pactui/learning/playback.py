"""A learner's run as a sequence of steps that can be visited in any order.

It keeps the examples and the hypotheses that changed, and rebuilds any step from those.
"""

from array import array
from bisect import bisect_right
from dataclasses import replace

import numpy as np

from pactui.learning.experiment import Experiment
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.base import BatchLearner, Outcome, Step, Stuck
from pactui.theory.sampling.risk import Risk, risk_on_rows
from pactui.theory.sampling.sample import Example, Sample, words_for
from pactui.theory.sampling.sources import CHUNK

SEARCH_AHEAD = 10_000  # examples that "next mistake" looks through
_MAPPED_VARIABLES = 8


class Run:
    """Cancelling any method loses nothing: the work done so far is kept."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        n = experiment.n
        # Untouched pages cost no memory, so the store grows by the example and never moves.
        inputs = np.zeros((experiment.length, words_for(n)), np.uint64)
        self._store = Sample(n, inputs, np.zeros(experiment.length, np.bool_))
        self._drawn = 0
        self.reached = 0
        """Steps 1 … reached have been computed."""
        self._changed_at = array("l", [0])
        self._outcomes: list[Outcome] = [experiment.learner.start()]
        self._mistakes = array("l")
        self.first_seen: dict[Example, int] = {}
        """When each example first came, while there are few enough inputs to draw them all."""
        self._risks: dict[int, Risk] = {}

    @property
    def refit_at(self) -> int | None:
        """A trial fits a batch learner once, so its replay must do the same at the end."""
        experiment = self.experiment
        replay = experiment.setup.trial is not None and isinstance(experiment.learner, BatchLearner)
        return experiment.wanted_m if replay else None

    def sample(self, m: int) -> Sample:
        while self._drawn < m:
            checkpoint()
            chunk = self.experiment.chunk(self._drawn, CHUNK)
            place = slice(self._drawn, self._drawn + len(chunk))
            self._store.inputs[place], self._store.labels[place] = chunk.inputs, chunk.labels
            self._drawn = place.stop
        return self._store.head(m)

    def reach(self, number: int) -> None:
        learner, refit_at = self.experiment.learner, self.refit_at
        while self.reached < number:
            checkpoint()
            now = self.reached + 1
            if self._drawn < now:
                self.sample(now)
            step = learner.step(now, self._store[now - 1], self._outcomes[-1], self._store)
            if now == refit_at:
                step = replace(step, after=learner.fit(self.sample(now)))
            if step.changed:
                self._outcomes.append(step.after)
                self._changed_at.append(now)
            if learner.n <= _MAPPED_VARIABLES:
                self.first_seen.setdefault(step.example, now)
            if step.mistake:
                self._mistakes.append(now)
            self.reached = now

    def _version(self, number: int) -> int:
        self.reach(number)
        return bisect_right(self._changed_at, number) - 1

    def outcome(self, number: int) -> Outcome:
        """The hypothesis after `number` examples."""
        return self._outcomes[self._version(number)]

    def step(self, number: int) -> Step:
        after = self.outcome(number)
        return Step(number, self._store[number - 1], self.outcome(number - 1), after)

    def mistakes(self, number: int) -> int:
        self.reach(number)
        return bisect_right(self._mistakes, number)

    def next_mistake(self, number: int) -> int | None:
        """The first mistake after `number`, if there is one within SEARCH_AHEAD examples."""
        so_far = self.mistakes(number)
        last = min(self.experiment.length, number + SEARCH_AHEAD)
        while len(self._mistakes) == so_far and self.reached < last:
            if isinstance(self._outcomes[-1], Stuck):
                break
            self.reach(self.reached + 1)
        return self._mistakes[so_far] if len(self._mistakes) > so_far else None

    def risk(self, number: int) -> Risk | None:
        """With no target to ask, the split over all the user's rows. None once stuck."""
        version = self._version(number)
        if version not in self._risks:
            checkpoint()
            outcome, source = self._outcomes[version], self.experiment.source
            if isinstance(outcome, Stuck):
                return None
            if source is None:
                self._risks[version] = risk_on_rows(outcome, self.sample(self.experiment.length))
            else:
                self._risks[version] = source.risk(outcome)
        return self._risks[version]

    def error_curve(self, number: int, points: int = 120) -> list[tuple[int, float]]:
        """The true error from each change on, thinned to about `points` of them."""
        last = self._version(number)
        # A power of two, so that the thinned versions stay the same from step to step.
        stride = 1 << (last // points).bit_length()
        numbers = [self._changed_at[version] for version in (*range(0, last, stride), last)]
        return [(at, risk.error) for at in numbers if (risk := self.risk(at))]
