"""The halving algorithm (Barzdin and Freivalds, 1972; named by Littlestone, 1988)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

import numpy as np

from pactui.errors import InputError
from pactui.theory.bits import Columns, members, ones, pack, reaching, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import counterexample
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.member_blocks import LazyMembers
from pactui.theory.learners.base import OnlineLearner, Stuck
from pactui.theory.precise import ln
from pactui.theory.sampling.sample import Example, Sample

_TALLIED_VARIABLES = 24  # for a tally of every input at once
_ROWS_PER_MEMBER = 150_000  # building a member takes as long as asking it about so many rows
_REMEMBERED_BITS = 1 << 27
_FEW = 32  # voters that are quicker to ask one by one than to poll a large class
_LARGE = 10_000


def halving(version_space: Sequence[Concept], examples: Iterable[Example]) -> Iterator[bool]:
    """Predict by the majority of the hypotheses that still fit, then remove those that erred."""
    for x, label in examples:
        yield 2 * sum(h(x) for h in version_space) > len(version_space)
        version_space = [h for h in version_space if h(x) == label]


class Voters:
    """The hypotheses of a class, in order. A set of them is a bit set."""

    def __init__(self, n: int, listed: Sequence[Concept]) -> None:
        self.n = n
        self.members = listed
        self.everyone = ones(len(listed))
        self.votes_for = lru_cache(min(4096, _REMEMBERED_BITS // len(listed)))(self._poll)
        """All those that label an input with 1."""

    def among(self, voters: int) -> Iterator[tuple[int, Concept]]:
        for i in map(int, np.flatnonzero(unpack(voters, len(self.members)))):
            checkpoint()
            yield i, self.members[i]

    def _poll(self, x: int) -> int:
        if isinstance(self.members, LazyMembers):
            return self.members.votes_for(x)
        return pack(np.array([member(x) for _, member in self.among(self.everyone)]))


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

    def votes_for(self, x: int) -> int:
        """Those left that label x with 1."""
        if self.count <= _FEW and len(self.voters.members) > _LARGE:
            return sum(1 << i for i, member in self._left if member(x))
        return self.alive & self.voters.votes_for(x)

    @cached_property
    def _left(self) -> list[tuple[int, Concept]]:
        return list(self.voters.among(self.alive))

    def agreeing(self, example: Example) -> "Vote":
        """The version space once the example is known: this one, if nobody was wrong."""
        votes_for = self.votes_for(example.x)
        right = votes_for if example.label else self.alive ^ votes_for
        return self if right == self.alive else Vote(self.voters, right)

    def __call__(self, x: int) -> bool:
        return 2 * self.votes_for(x).bit_count() > self.count

    def cover(self, columns: Columns) -> int:
        n, listed = self.voters.n, self.voters.members
        slow = self.count > _FEW and self.count * (columns.count + _ROWS_PER_MEMBER) > 32 * n << n
        if not (slow and n <= _TALLIED_VARIABLES and isinstance(listed, LazyMembers)):
            votes = ((0, member.cover(columns)) for member in self)
            return reaching(self.count // 2 + 1, votes, columns.everything)
        inputs = np.zeros(columns.count, np.int32)
        for variable in members(self.variables):
            checkpoint()
            inputs |= unpack(columns[variable], columns.count).astype(np.int32) << variable
        return pack(2 * listed.tallies(self.alive)[inputs] > self.count)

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


@lru_cache(maxsize=4)
def _voters(over: HypothesisClass) -> Voters:
    return Voters(over.n, over.members())


@dataclass(frozen=True)
class Halving(OnlineLearner[Vote]):
    """`halving` on bit sets. Every example, mistake or not, removes those that got it wrong."""

    k: int
    over: HypothesisClass

    bound_kind = None  # the vote can lie outside the class

    def __post_init__(self) -> None:
        _voters(self.over)  # refuses a class past the limit

    @property
    def hypothesis_class(self) -> HypothesisClass:
        return self.over

    @property
    def voters(self) -> Voters:
        return _voters(self.over)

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

    def revise(self, h: Vote, example: Example, seen: Callable[[], Sample]) -> Vote | Stuck:
        after = self.update(h, example)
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
