"""Winnow (Littlestone, 1988): a weighted vote of the variables, against the threshold n."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import log2
from typing import Never

from pactui.theory.bits import Columns, Floats, members, ones, reaching
from pactui.theory.boolean.concepts import Concept, Not, Or, WeightedVote, literal
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.classes.formulas import AllFunctions
from pactui.theory.learners.arrays.votes import WINNOW_VARIABLES, WinnowArrays
from pactui.theory.learners.base import OnlineLearner, Outcome
from pactui.theory.sampling.sample import Example
from pactui.theory.sampling.sources import Source
from pactui.theory.sampling.stream import Dice


def winnow(examples: Iterable[Example], n: int) -> Iterator[bool]:
    """After a mistake, the variables that were 1 double (a missed positive) or halve."""
    weights = [Fraction(1)] * n
    for x, label in examples:
        prediction = sum(weights[i] for i in members(x)) >= n
        yield prediction
        if prediction != label:
            for i in members(x):
                weights[i] *= 2 if label else Fraction(1, 2)


@dataclass(frozen=True)
class Weights(WeightedVote):
    """Says 1 when the weights of the variables that are 1 add up to at least n."""

    n: int
    levels: tuple[tuple[int, int], ...]
    """Pairs (e, mask), e rising: the variables in the mask weigh 2^e."""

    @staticmethod
    def of(exponents: list[int]) -> "Weights":
        masks: defaultdict[int, int] = defaultdict(int)
        for variable, e in enumerate(exponents):
            masks[e] |= 1 << variable
        return Weights(len(exponents), tuple(sorted(masks.items())))

    @property
    def exponents(self) -> list[int]:
        """Variable i weighs 2 to the power `exponents[i]`."""
        found = {variable: e for e, mask in self.levels for variable in members(mask)}
        return [found[variable] for variable in range(self.n)]

    @property
    def weights(self) -> list[Fraction]:
        return [Fraction(2) ** exponent for exponent in self.exponents]

    @property
    def threshold(self) -> int:
        return self.n

    def total(self, x: int) -> float:
        """For showing only: a float can round up to the threshold."""
        return sum((x & mask).bit_count() * 2.0**e for e, mask in self.levels)

    def __call__(self, x: int) -> bool:
        # Exact however small the weights get: carry upwards, and drop what cannot reach a unit.
        total, unit = 0, min(0, self.levels[0][0])
        for e, mask in self.levels:
            total, unit = total >> min(e, 0) - unit, min(e, 0)
            total += (x & mask).bit_count() << e - unit
        return total >> -unit >= self.n

    def cover(self, columns: Columns) -> int:
        votes = ((e, columns[variable]) for e, mask in self.levels for variable in members(mask))
        return reaching(self.n, votes, columns.everything)

    @property
    def variables(self) -> int:
        return ones(self.n)

    def scaled(self, x: int, change: int) -> "Weights":
        """The weight of each variable that is 1 in x, times 2^change."""
        masks: defaultdict[int, int] = defaultdict(int)
        for e, mask in self.levels:
            masks[e] |= mask & ~x
            masks[e + change] |= mask & x
        return Weights(self.n, tuple(sorted((e, mask) for e, mask in masks.items() if mask)))

    def written(self) -> str:
        return f"a weighted vote of the variables, with threshold {self.n}"


def monotone_or(target: Concept) -> int | None:
    """The mask of the variables that the target is the OR of; None if it is no such OR."""
    opposite = as_conjunction(Not(target))
    return None if opposite is None or opposite.plain else opposite.negated


def mistake_bound(n: int, r: int) -> float:
    """On a monotone OR of r of the n variables."""
    return 2 + 3 * r * (1 + log2(n))


class Winnow(OnlineLearner[Weights, Never]):
    """`winnow`, with the variables of one weight held in one mask."""

    family = AllFunctions
    bound_kind = None

    @property
    def ln_size(self) -> Decimal:
        """Of the monotone ORs, which are its targets and not its hypotheses."""
        return self.n * Decimal(2).ln()

    def random_target(self, dice: Dice, n: int) -> Concept:
        relevant = dice.shuffled(range(n))[: dice.between(2, 3 if n > 4 else 2)]
        return Or(tuple(map(literal, sorted(relevant)))) if n > 1 else literal(0)

    def start(self) -> Weights:
        return Weights(self.n, ((0, ones(self.n)),))

    def update(self, hypothesis: Weights, example: Example) -> Weights:
        if hypothesis(example.x) == example.label or not example.x:
            return hypothesis
        return hypothesis.scaled(example.x, 1 if example.label else -1)

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if not self.learns_as(Winnow) or self.n > WINNOW_VARIABLES:
            return super().trials(source, m, count)
        return WinnowArrays(self.n, Weights.of).trials(self.fit, source, m, count)

    def holds(self, target: Concept) -> bool:
        return monotone_or(target) is not None
