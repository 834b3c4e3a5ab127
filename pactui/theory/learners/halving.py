"""The halving algorithm: predict by the majority of the hypotheses that still fit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from pactui.errors import InputError
from pactui.theory import class_members, limits
from pactui.theory.bits import Columns, as_bytes, ones, pack, unpack
from pactui.theory.cancel import checkpoint
from pactui.theory.concepts import Concept
from pactui.theory.learners.base import OnlineLearner, Outcome, Stuck
from pactui.theory.precise import ln
from pactui.theory.sample import Example, Sample
from pactui.theory.tally import reaching
from pactui.theory.truth import all_inputs, counterexample

_TABLE_VARIABLES = 14
_TABLE_BITS = 1 << 29
_BATCH_BITS = 1 << 20


class Voters:
    """The hypotheses of a class, in order. A set of them is a bit set."""

    def __init__(self, n: int, members: tuple[Concept, ...]) -> None:
        self.n = n
        self.members = members
        self.everyone = ones(len(members))
        self.tabulated = n <= _TABLE_VARIABLES and len(members) << n <= _TABLE_BITS

    def among(self, voters: int) -> Iterator[tuple[int, Concept]]:
        for i in np.flatnonzero(unpack(voters, len(self.members))).tolist():
            checkpoint()
            yield i, self.members[i]

    def ayes(self, voters: int, x: int) -> int:
        """Those of the voters that label x with 1."""
        if self.tabulated:
            return voters & int.from_bytes(self._table[x & ones(self.n)].tobytes(), "little")
        saying_yes = np.zeros(len(self.members), np.bool_)
        saying_yes[[i for i, member in self.among(voters) if member(x)]] = True
        return pack(saying_yes)

    @cached_property
    def _table(self) -> NDArray[np.uint8]:
        """For each input, the packed set of the members that label it 1."""
        inputs, batch = all_inputs(ones(self.n)), min(1024, _BATCH_BITS >> self.n)
        parts = []
        for start in range(0, len(self.members), batch):
            checkpoint()
            tables = [
                as_bytes(member.cover(inputs), inputs.count)
                for member in self.members[start : start + batch]
            ]
            said = np.unpackbits(np.array(tables), axis=1, count=inputs.count, bitorder="little")
            parts.append(np.packbits(np.ascontiguousarray(said.T), axis=1, bitorder="little"))
        return np.hstack(parts)


@dataclass(frozen=True)
class Vote(Concept):
    """The majority of a version space. A tie goes to 0."""

    voters: Voters
    alive: int

    @cached_property
    def count(self) -> int:
        return self.alive.bit_count()

    def __iter__(self) -> Iterator[Concept]:
        return (member for _, member in self.voters.among(self.alive))

    def ayes(self, x: int) -> int:
        return _ayes(self, x)

    def agreeing(self, example: Example) -> "Vote":
        """The version space once the example is known: this one, if nobody was wrong."""
        ayes = self.ayes(example.x)
        right = ayes if example.label else self.alive ^ ayes
        return self if right == self.alive else Vote(self.voters, right)

    def __call__(self, x: int) -> bool:
        return 2 * self.ayes(x).bit_count() > self.count

    def cover(self, columns: Columns) -> int:
        n = self.voters.n
        if not self.voters.tabulated or 8 * self.count < 1 << n:
            votes = ((0, member.cover(columns)) for member in self)
            return reaching(self.count // 2 + 1, votes, columns.everything)
        # With many voters and few inputs, it is quicker to poll each input once.
        inputs = np.zeros(columns.count, np.intp)
        for variable in range(n):
            inputs |= unpack(columns[variable], columns.count).astype(np.intp) << variable
        labels = np.zeros(1 << n, np.bool_)
        for x in np.unique(inputs).tolist():
            checkpoint()
            labels[x] = self(x)
        return pack(labels[inputs])

    @cached_property
    def variables(self) -> int:
        mask = 0
        for member in self:
            mask |= member.variables
            if mask == ones(self.voters.n):
                break
        return mask

    def written(self) -> str:
        if self.count == 1:
            return "the vote of the 1 hypothesis left"
        return f"the majority vote of {self.count:,} hypotheses"


@lru_cache(maxsize=128)
def _ayes(vote: Vote, x: int) -> int:
    """A step polls the same voters to predict, to update, to explain and to be shown."""
    return vote.voters.ayes(vote.alive, x)


@lru_cache(maxsize=4)
def _voters(n: int, k: int, over: str | tuple[Concept, ...]) -> Voters:
    return Voters(n, tuple(class_members.members(over, n, k)) if isinstance(over, str) else over)


@dataclass(frozen=True)
class Halving(OnlineLearner[Vote]):
    """Every example, mistake or not, removes the hypotheses that got it wrong."""

    k: int
    over: str | tuple[Concept, ...]

    class_name = "all"
    bound_kind = None  # the vote can lie outside the class

    def __post_init__(self) -> None:
        if isinstance(self.over, str):
            class_members.members(self.over, self.n, self.k)  # refuses a class past the limit
        elif not self.over:
            raise InputError("Halving needs at least one hypothesis to vote.")
        else:
            limits.require(len(self.over), limits.VERSION_SPACE, "hypotheses")

    @property
    def voters(self) -> Voters:
        return _voters(self.n, self.k, self.over)

    @property
    def ln_size(self) -> Decimal:
        """Of the voters, which for a named class are its distinct functions."""
        return ln(len(self.voters.members))

    @property
    def mistake_bound(self) -> int:
        """⌊log2|H|⌋, for a target in the class."""
        return len(self.voters.members).bit_length() - 1

    def start(self) -> Vote:
        return Vote(self.voters, self.voters.everyone)

    def update(self, hypothesis: Vote, example: Example) -> Vote | Stuck:
        after = hypothesis.agreeing(example)
        return after if after.alive else Stuck()

    def revise(self, hypothesis: Concept, example: Example, seen: Callable[[], Sample]) -> Outcome:
        after = super().revise(hypothesis, example, seen)
        return Stuck(contradiction=seen().contradiction()) if isinstance(after, Stuck) else after

    def holds(self, target: Concept) -> bool | None:
        """Each input where a voter differs from the target rules out that voter, and others."""
        vote = self.start()
        while vote.alive:
            last = self.voters.members[vote.alive.bit_length() - 1]
            try:
                x = counterexample(last, target)
            except InputError:
                return None
            if x is None:
                return True
            vote = vote.agreeing(Example(x, target(x)))
        return False
