"""Classes whose members make one free choice for each variable, or for each attribute."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import reduce
from math import prod
from operator import and_

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import members, pack, unpack
from pactui.theory.boolean.concepts import FALSE, Concept, Conjunction, Xor, literal
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass, Terminology
from pactui.theory.classes.member_blocks import Counts, LazyMembers
from pactui.theory.precise import ln
from pactui.theory.sampling.stream import Dice

Tests = tuple[Conjunction, ...]
"""An attribute's values, each as a literal. Its variables follow those of the attribute before."""


class ChosenTests(LazyMembers):
    """The ANDs of at most one test from each attribute. The first attribute changes fastest."""

    def __init__(self, attributes: Sequence[Tests], with_false: bool) -> None:
        self._options = [(Conjunction(), *tests) for tests in attributes]
        self._terms, self._with_false = prod(map(len, self._options)), with_false
        limits.require(self._terms + with_false, limits.VERSION_SPACE, "hypotheses")

    def __len__(self) -> int:
        return self._terms + self._with_false

    def member(self, place: int) -> Concept:
        if place == self._terms:
            return FALSE
        chosen = []
        for options in self._options:
            place, choice = divmod(place, len(options))
            chosen.append(options[choice])
        return reduce(and_, chosen, Conjunction())

    def votes_for(self, x: int) -> int:
        said = np.ones(1, np.bool_)
        for options in self._options:
            said = np.logical_and.outer([test(x) for test in options], said).ravel()
        return pack(said)

    def tallies(self, voters: int) -> Counts:
        return _transformed(unpack(voters, len(self))[: self._terms], map(_labels, self._options))


def _labels(options: Tests) -> Counts:
    """A row for each setting of an attribute's variables, and a column for each option."""
    mask = reduce(and_, options).variables
    lowest = next(members(mask))
    settings = np.arange(1 << mask.bit_count())[:, None] << lowest
    plain, negated = np.array([(test.plain, test.negated) for test in options]).T
    return np.asarray((settings & (plain | negated)) == plain, np.int32)


def _transformed(flags: np.ndarray, matrices: Iterable[Counts]) -> Counts:
    """Apply each matrix to one digit of the index, the lowest digit first."""
    counts = flags.astype(np.int32)
    for matrix in matrices:
        checkpoint()
        counts = (matrix @ counts.reshape(-1, matrix.shape[1]).T).ravel()
    return counts


class ChosenParities(LazyMembers):
    """A member's place is the mask of its variables."""

    def __init__(self, n: int) -> None:
        limits.require(1 << n, limits.VERSION_SPACE, "hypotheses")
        self.n = n

    def __len__(self) -> int:
        return 1 << self.n

    def member(self, place: int) -> Concept:
        return parity(place)

    def votes_for(self, x: int) -> int:
        said = np.zeros(1, np.bool_)
        for variable in range(self.n):
            said = np.concatenate([said, ~said if x >> variable & 1 else said])
        return pack(said)

    def tallies(self, voters: int) -> Counts:
        """The Walsh-Hadamard transform gives the votes for 0 less the votes for 1."""
        hadamard = np.array([[1, 1], [1, -1]], np.int32)
        margins = _transformed(unpack(voters, len(self)), [hadamard] * self.n)
        return (voters.bit_count() - margins) // 2


def parity(mask: int) -> Concept:
    parts = tuple(map(literal, members(mask)))
    return Xor(parts) if len(parts) > 1 else parts[0] if parts else FALSE


class _Subsets(HypothesisClass):
    """One member for each subset of the variables."""

    def _ln_forms(self) -> Decimal:
        return self.n * ln(2)

    def size_formula(self, show: Callable[[Decimal], str]) -> str:
        return f"2^{self.n}"

    @property
    def distinct_functions(self) -> int:
        return 1 << self.n

    @property
    def vc_dimension(self) -> int:
        return self.n

    def _random_subset(self, dice: Dice) -> int:
        """About half the variables."""
        size = dice.between(max(1, self.n // 3), (self.n + 1) // 2)
        return sum(1 << variable for variable in dice.shuffled(range(self.n))[:size])


class MonotoneConjunctions(_Subsets):
    name = "monotone"
    terminology = Terminology(
        "monotone conjunctions",
        "monotone conjunction",
        "An AND of plain variables. With none it is true.",
    )

    def members(self) -> ChosenTests:
        return ChosenTests([(literal(variable),) for variable in range(self.n)], with_false=False)

    def random_member(self, dice: Dice) -> Concept:
        return Conjunction(self._random_subset(dice))


class Parities(_Subsets):
    name = "parity"
    terminology = Terminology(
        "parities", "parity", "An XOR of some of the variables. With none it is false."
    )

    def members(self) -> ChosenParities:
        return ChosenParities(self.n)

    def random_member(self, dice: Dice) -> Concept:
        return parity(self._random_subset(dice))
