"""Where examples come from, and what a hypothesis's true error is there."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from pactui.theory.bits import Words
from pactui.theory.cancel import checkpoint
from pactui.theory.concepts import Concept
from pactui.theory.distributions import Distribution
from pactui.theory.risk import Risk, risk, risk_on_rows
from pactui.theory.sample import Sample
from pactui.theory.stream import BLOCK, Purpose, generator, happens, read_block

CHUNK = 256  # examples drawn at a time; results do not depend on it


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """Independent labelled examples. Trial 0 is the plain run."""

    seed: int = 0
    noise: Fraction = field(default=Fraction(0))

    @property
    @abstractmethod
    def n(self) -> int: ...

    @property
    @abstractmethod
    def words(self) -> int:
        """How many raw words one example takes."""

    @abstractmethod
    def clean_sample(self, raw: Words) -> Sample:
        """The examples, before noise, for raw words of shape (examples, self.words, 1)."""

    @abstractmethod
    def clean_risk(self, hypothesis: Concept) -> Risk: ...

    def risk(self, hypothesis: Concept) -> Risk:
        return replace(self.clean_risk(hypothesis), noise=float(self.noise))

    def chunk(self, trial: int, start: int, count: int) -> Sample:
        """Examples start … start + count − 1 of one trial."""
        block, lane = divmod(trial, BLOCK)

        def lane_words(purpose: Purpose, words: int) -> Words:
            source = generator(self.seed, block, purpose)
            source.advance(start * words * BLOCK)
            return read_block(source, count, words)[:, :, lane : lane + 1]

        sample = self.clean_sample(lane_words(Purpose.INPUTS, self.words))
        if not self.noise:
            return sample
        flipped = happens(lane_words(Purpose.NOISE, 1).ravel(), self.noise)
        return replace(sample, labels=sample.labels ^ flipped)

    def sample(self, m: int, trial: int = 0) -> Sample:
        def chunks() -> Iterator[Sample]:
            for start in range(0, m, CHUNK):
                checkpoint()
                yield self.chunk(trial, start, min(CHUNK, m - start))

        return Sample.joined(chunks(), self.n)


@dataclass(frozen=True)
class TargetSource(Source):
    """Inputs from a distribution, labelled by a target."""

    target: Concept
    distribution: Distribution

    @property
    def n(self) -> int:
        return self.distribution.n

    @property
    def words(self) -> int:
        return self.distribution.words

    def clean_sample(self, raw: Words) -> Sample:
        return Sample.labelled_by(self.target, self.distribution.inputs(raw), self.n)

    def clean_risk(self, hypothesis: Concept) -> Risk:
        return risk(hypothesis, self.target, self.distribution)


@dataclass(frozen=True)
class RowSource(Source):
    """A table as the distribution: every row is equally likely."""

    rows: Sample

    @property
    def n(self) -> int:
        return self.rows.n

    @property
    def words(self) -> int:
        return 1

    def clean_sample(self, raw: Words) -> Sample:
        return self.rows.take((raw.ravel() % np.uint64(len(self.rows))).astype(np.intp))

    def clean_risk(self, hypothesis: Concept) -> Risk:
        return risk_on_rows(hypothesis, self.rows)
