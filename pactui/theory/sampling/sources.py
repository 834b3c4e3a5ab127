"""Where examples come from, and what a hypothesis's true error is there."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Bools, Words
from pactui.theory.boolean.concepts import Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.distributions import Distribution
from pactui.theory.sampling.masses import Masses, sample_counts, target_masses
from pactui.theory.sampling.risk import Risk, risk, risk_on_rows
from pactui.theory.sampling.sample import Sample, words_for
from pactui.theory.sampling.stream import BLOCK, Purpose, generator, happens, read_block

# Results depend on neither of these.
CHUNK = 256  # examples drawn at a time
HELD_WORDS = 4_000_000  # inputs kept in memory for the trials of a block


class Draw(NamedTuple):
    """The randomness behind some examples of every trial in a block."""

    raw: Words
    """Shape (examples, words, BLOCK)."""
    flipped: Bools | None
    """Shape (examples, BLOCK): the labels that noise flips. None without noise."""


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """Independent labelled examples. Trial 0 is the plain run."""

    seed: int = 0
    noise: Fraction = Fraction(0)

    @property
    @abstractmethod
    def n(self) -> int: ...

    @property
    @abstractmethod
    def words(self) -> int:
        """How many raw words one example takes."""

    @abstractmethod
    def clean_sample(self, raw: Words) -> Sample:
        """The examples, before noise, for raw words of shape (examples, self.words, trials)."""

    @abstractmethod
    def clean_risk(self, hypothesis: Concept) -> Risk: ...

    @abstractmethod
    def clean_masses(self) -> Masses: ...

    def masses(self) -> Masses:
        """The joint distribution of an input and its noisy label."""
        negative, positive = self.clean_masses()
        flipped, kept = float(self.noise), float(1 - self.noise)
        return Masses(kept * negative + flipped * positive, kept * positive + flipped * negative)

    def risk(self, hypothesis: Concept) -> Risk:
        return replace(self.clean_risk(hypothesis), noise=float(self.noise))

    def draws(self, block: int, start: int, stop: int) -> Iterator[Draw]:
        """Examples start … stop − 1 of every trial in a block, a chunk at a time."""
        inputs = generator(self.seed, block, Purpose.INPUTS)
        noise = generator(self.seed, block, Purpose.NOISE) if self.noise else None
        if start:
            inputs.advance(start * self.words * BLOCK)
            if noise:
                noise.advance(start * BLOCK)
        for first in range(start, stop, CHUNK):
            checkpoint()
            count = min(CHUNK, stop - first)
            flipped = happens(read_block(noise, count, 1)[:, 0], self.noise) if noise else None
            yield Draw(read_block(inputs, count, self.words), flipped)

    def _interleaved(self, block: int, lanes: slice, start: int, stop: int) -> Sample:
        """The first example of each of these trials, then the second of each, and so on."""

        def labelled(draw: Draw) -> Sample:
            sample = self.clean_sample(draw.raw[:, :, lanes])
            if draw.flipped is None:
                return sample
            return replace(sample, labels=sample.labels ^ draw.flipped[:, lanes].ravel())

        return Sample.joined(map(labelled, self.draws(block, start, stop)), self.n)

    def chunk(self, trial: int, start: int, count: int) -> Sample:
        """Examples start … start + count − 1 of one trial."""
        block, lane = divmod(trial, BLOCK)
        return self._interleaved(block, slice(lane, lane + 1), start, start + count)

    def sample(self, m: int, trial: int = 0) -> Sample:
        return self.chunk(trial, 0, m)

    def samples(self, m: int, trials: int) -> Iterator[Sample]:
        """The samples of trials 0 … trials − 1."""
        for rows, width in self.side_by_side(m, trials):
            for offset in range(width):
                yield rows.take(np.arange(offset, len(rows), width))

    def side_by_side(self, m: int, trials: int) -> Iterator[tuple[Sample, int]]:
        """Some trials' examples interleaved, and how many trials: a block, if it fits in memory."""
        at_once = max(1, HELD_WORDS // max(1, m * words_for(self.n)))
        trial = 0
        while trial < trials:
            block, lane = divmod(trial, BLOCK)
            width = min(at_once, BLOCK - lane, trials - trial)
            yield self._interleaved(block, slice(lane, lane + width), 0, m), width
            trial += width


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

    def clean_masses(self) -> Masses:
        return target_masses(self.target, self.distribution)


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

    def clean_masses(self) -> Masses:
        return Masses(*(side / len(self.rows) for side in sample_counts(self.rows)))
