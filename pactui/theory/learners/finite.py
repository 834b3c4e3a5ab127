"""What the learners that take any finite class share: its members, asked all at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

import numpy as np

from pactui.errors import InputError
from pactui.theory.bits import ones, pack, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import counterexample
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.member_blocks import LazyMembers
from pactui.theory.learners.base import H_co, Learner, S_co
from pactui.theory.precise import ln

_REMEMBERED_BITS = 1 << 27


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

    def find(self, target: Concept) -> Concept | None:
        """The member that is this function. An input where one differs rules out others too."""
        alive = self.everyone
        while alive:
            last = self.members[alive.bit_length() - 1]
            x = counterexample(last, target)
            if x is None:
                return last
            alive &= self.votes_for(x) if target(x) else ~self.votes_for(x)
        return None


@lru_cache(maxsize=4)
def _listing(over: HypothesisClass) -> Voters | str:
    """Or the reason to refuse, which takes as long to find and is asked for at every key."""
    try:
        return Voters(over.n, over.members())
    except InputError as refusal:
        return str(refusal)


def _voters(over: HypothesisClass) -> Voters:
    if isinstance(listing := _listing(over), str):
        raise InputError(listing)
    return listing


@dataclass(frozen=True)
class FiniteLearner(Learner[H_co, S_co]):
    k: int
    over: HypothesisClass

    takes_class = True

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
        """Of the members, which for a named class are its distinct functions."""
        return ln(len(self.voters.members))

    def holds(self, target: Concept) -> bool | None:
        try:
            return self.voters.find(target) is not None
        except InputError:
            return None
