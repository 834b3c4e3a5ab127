"""Decision lists and trees on many trials at once, both coded as lists of rules."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Bools, Indices, Words
from pactui.theory.boolean.concepts import Concept, DecisionList, Rule
from pactui.theory.boolean.terms import as_term, count_terms, terms_of_length
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.arrays.base import ArrayForm, Codes, Learned, meeting, words_of
from pactui.theory.sampling.batches import Batch
from pactui.theory.sampling.support import Support


@dataclass(frozen=True)
class _Rules(ArrayForm):
    """A code is rules end to end, each `width` literals and a label. The default is 0."""

    n: int
    k: int

    @property
    def width(self) -> int:
        return min(self.k, self.n)

    @property
    def true(self) -> int:
        """The literal that always holds, which fills up a short term."""
        return 2 * self.n

    def accepted(self, codes: Codes, support: Support) -> Words:
        accepted = np.zeros((len(codes), support.literals.shape[1]), np.uint64)
        for rule in codes.T.reshape(-1, self.width + 1, len(codes))[::-1]:
            fired = meeting(support.literals, rule[:-1])
            accepted = np.where(rule[-1, :, None], accepted | fired, accepted & ~fired)
        return accepted

    def hypothesis(self, code: Codes) -> Concept:
        rules: list[Rule] = []
        for rule in code.reshape(-1, self.width + 1):
            term, label = as_term(rule[:-1][rule[:-1] != self.true]), bool(rule[-1])
            if not term.size:
                return DecisionList(tuple(rules), label)
            rules.append(Rule(term, label))
        return DecisionList(tuple(rules), False)


class ListArrays(_Rules):
    """Each round appends a rule to every list that is not finished."""

    def cells(self, m: int) -> int:
        return count_terms(self.n, self.k) * max(1, words_of(m))

    def learn(self, batch: Batch) -> Learned:
        left, stuck = batch.literals[self.true].copy(), np.zeros(len(batch), np.bool_)
        going, rules = np.arange(len(batch)), []
        while len(going):
            checkpoint()
            rule = np.full((len(batch), self.width + 1), self.true, np.int16)
            rule[:, -1] = 0
            positives = left[:, going] & batch.positives[:, going]
            rule[going, -1] = some = positives.any(axis=0)
            going = seeking = going[some & (positives != left[:, going]).any(axis=0)]
            for length in range(1, self.width + 1):
                if len(seeking):
                    seeking = self._append(batch, left, seeking, length, rule)
            stuck[seeking] = True
            going = going[~stuck[going]]
            rules.append(rule)
        return Learned(np.hstack(rules), stuck)

    def _append(
        self, batch: Batch, left: Words, trials: Indices, length: int, rule: Codes
    ) -> Indices:
        """Write each trial's best rule of this length, and return the trials that have none."""
        terms, rows = terms_of_length(self.n, length), left[:, trials]
        covered = meeting(batch.literals.take(trials, axis=2) & rows, terms)
        total = _sizes(covered)
        positive = _sizes(covered & batch.positives[:, trials])
        total *= (positive == 0) | (positive == total)
        found = total.any(axis=0)
        places = np.flatnonzero(found)
        best, served = total.argmax(axis=0)[places], trials[places]
        rule[served, :length], rule[served, -1] = terms.T[best], positive[best, places] > 0
        left[:, served] ^= covered[best, :, places].T
        return trials[~found]


def _sizes(sets: Words) -> NDArray[np.int32]:
    return np.asarray(np.bitwise_count(sets).sum(axis=1, dtype=np.int32))


class TreeArrays(_Rules):
    """A rule for each path. A leaf above the last level is split by the literal `true`."""

    def cells(self, m: int) -> int:
        """Three arrays hold the rows of every path. The plain search visits few paths."""
        return 3 * int((2 * self.n) ** self.width) * max(1, words_of(m))

    def learn(self, batch: Batch) -> Learned:
        trials = np.arange(len(batch))
        rows = batch.literals[None, self.true]
        paths = np.zeros((1, 0, len(batch)), np.int16)
        stuck = np.zeros(len(batch), np.bool_)
        for allowed in range(self.width, 0, -1):
            checkpoint()
            depths = self._depths_below(batch, rows, allowed)
            mixed = _mixed(rows, batch)
            stuck |= (mixed & (depths.min(axis=1) >= allowed)).any(axis=0)
            root = 2 * depths.argmin(axis=1)
            tests = np.vstack([np.where(mixed, root + negated, self.true) for negated in (0, 1)])
            rows = np.vstack([rows, rows]) & batch.literals[tests, :, trials].swapaxes(1, 2)
            paths = np.hstack([np.vstack([paths, paths]), tests[:, None]])
        labels = (rows & batch.positives).any(axis=1, keepdims=True)
        rules = np.hstack([paths, labels]).astype(np.int16)
        return Learned(rules.reshape(-1, len(batch)).T, stuck)

    def _depths_below(self, batch: Batch, rows: Words, allowed: int) -> NDArray[np.int8]:
        """With each variable at the root, the tests that its deeper side needs.

        `rows` has the shape (nodes, words, trials), and the result (nodes, n, trials).
        A depth of `allowed` stands for any that is too great.
        """
        nodes, words, trials = rows.shape
        sides = rows[:, None] & batch.literals[: self.true]
        sides = sides.reshape(nodes * self.true, words, trials)
        depths = _mixed(sides, batch).astype(np.int8)
        if allowed > 1:
            depths *= 1 + self._depths_below(batch, sides, allowed - 1).min(axis=1)
        return np.asarray(depths.reshape(nodes, self.n, 2, trials).max(axis=2))


def _mixed(rows: Words, batch: Batch) -> Bools:
    """Whether each set of rows has both labels."""
    positives = rows & batch.positives
    return np.asarray((positives != 0).any(axis=1) & (positives != rows).any(axis=1))
