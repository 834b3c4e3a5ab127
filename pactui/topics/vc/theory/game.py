"""The tutor's moves in the two-sided game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from pactui.theory.capacity.placements import Points, orderly
from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.labellings import Labellings
from pactui.theory.sampling.stream import Dice

ROUNDS = 3
_RANDOM_SETS = 24


def most_tangled_first(points: Sequence[Place], labellings: Iterable[int]) -> list[int]:
    """By how much near neighbours disagree, and then by how many are positive."""
    nearness = [
        (i, j, 1 / (1e-60 + sum(float(a - b) ** 2 for a, b in zip(p, q, strict=True))))
        for (i, p), (j, q) in combinations(enumerate(points), 2)
    ]

    def tangle(labelling: int) -> tuple[float, int, int]:
        apart = (near for i, j, near in nearness if (labelling >> i ^ labelling >> j) & 1)
        return sum(apart), labelling.bit_count(), -labelling

    return sorted(labellings, key=tangle, reverse=True)


def hardest(points: Sequence[Place], known: Labellings[object]) -> int:
    """An impossible labelling if there is one; failing that, one that nobody has yet given."""
    return most_tangled_first(points, known.impossible or known.undecided or known.witnesses)[0]


def _scattered(family: TypedFamily, m: int, dice: Dice) -> Iterator[Points]:
    first, *others = family.coordinates
    spans = {first: range(-8, 9), **dict.fromkeys(others, range(-4, 5))} | family.ranges
    for _ in range(_RANDOM_SETS):
        yield tuple(
            tuple(Fraction(dice.choice(spans[name])) for name in family.coordinates)
            for _ in range(m)
        )


def placements(
    family: TypedFamily, m: int, possible: Callable[[Points], Sequence[int]], dice: Dice
) -> list[Points]:
    """A set of m points for each round: those with most labellings, of different kinds if it can.

    Two sets are of one kind if they have equally many labellings with each number of positives.
    """
    tried = list(dict.fromkeys([*_scattered(family, m, dice), *orderly(family, m)]))
    tried = [points for points in tried if len(set(points)) == m] or tried
    kinds = {points: sorted(map(int.bit_count, possible(points))) for points in tried}
    ranked = sorted(tried, key=lambda points: -len(kinds[points]))
    first_of_kind = {tuple(kinds[points]): points for points in reversed(ranked)}.values()
    ranked.sort(key=lambda points: points not in first_of_kind)
    return [tuple(dice.shuffled(points)) for points in ranked[:ROUNDS]]
