"""The version space: all the members that fit the examples (Mitchell, 1977)."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from pactui.theory.bits import Columns, members
from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.halving import Filter, Vote
from pactui.theory.sampling.sample import Example


def version_space(hypotheses: Sequence[Concept], examples: Iterable[Example]) -> Sequence[Concept]:
    """List every hypothesis, and strike out each one that gets an example wrong."""
    for x, label in examples:
        hypotheses = [h for h in hypotheses if h(x) == label]
    return hypotheses


class FirstSurvivor(Vote):
    """A version space that its first member speaks for. The bound covers whichever is chosen."""

    @cached_property
    def chosen(self) -> Concept:
        return self.voters.members[next(members(self.alive))]

    def __call__(self, x: int) -> bool:
        return self.chosen(x)

    def cover(self, columns: Columns) -> int:
        return self.chosen.cover(columns)

    @cached_property
    def variables(self) -> int:
        return self.chosen.variables

    def written(self) -> Concept:
        return self.chosen


class VersionSpace(Filter):
    """`version_space` on bit sets."""

    def start(self) -> Vote:
        return FirstSurvivor(self.voters, self.voters.everyone)
