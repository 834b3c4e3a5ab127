"""A long list of functions that is never written out: a few shapes, on every choice of variables.

A *local input* gives values to the chosen variables only, the lowest of them in bit 0.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, combinations
from math import comb
from typing import overload

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Bools, Indices, ones, pack, spread, unpack
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.boolean.normal_forms import clause_against
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.functions import Catalogue

Counts = NDArray[np.int32]


class Block(ABC):
    """Each of some shapes of function, on each choice of `size` variables among n."""

    def __init__(self, n: int, size: int, shapes: int) -> None:
        self.n, self.size, self.shapes = n, size, shapes
        self.count = comb(n, size) * shapes

    @cached_property
    def choices(self) -> Indices:
        """A row of variables for each choice."""
        variables = chain.from_iterable(combinations(range(self.n), self.size))
        return np.fromiter(variables, np.intp).reshape(comb(self.n, self.size), self.size)

    @abstractmethod
    def form(self, shape: int, mask: int) -> Concept: ...

    @abstractmethod
    def labels(self, local: Indices) -> Bools:
        """For each local input, a row with every shape's label."""

    def tallies(self, chosen: Bools) -> Counts:
        """For each row of flags on the shapes, how many flagged ones say 1 on each local input."""
        counts = np.empty((len(chosen), 1 << self.size), np.int32)
        for local in range(1 << self.size):
            checkpoint()
            counts[:, local] = (chosen & self.labels(np.array([local]))).sum(axis=1)
        return counts


class Catalogued(Block):
    """Some entries of a catalogue, which depend on its first `size` variables alone."""

    def __init__(self, n: int, size: int, listed: Catalogue, entries: Indices) -> None:
        super().__init__(n, size, len(entries))
        self._listed, self._entries, self._tables = listed, entries, listed.tables[entries]

    def form(self, shape: int, mask: int) -> Concept:
        return self._listed.form(int(self._entries[shape]), mask)

    def labels(self, local: Indices) -> Bools:
        return (self._tables >> local.astype(self._tables.dtype)[:, None] & 1).astype(np.bool_)


class Terms(Block):
    """The ANDs of `size` literals. A shape's bits say which are negated."""

    def __init__(self, n: int, size: int) -> None:
        super().__init__(n, size, 1 << size)

    def form(self, shape: int, mask: int) -> Concept:
        negated = spread(shape, mask)
        return Conjunction(mask ^ negated, negated)

    def labels(self, local: Indices) -> Bools:
        return np.asarray(local[:, None] ^ ones(self.size) == np.arange(self.shapes))

    def tallies(self, chosen: Bools) -> Counts:
        return chosen[:, ::-1].astype(np.int32)


class Clauses(Terms):
    """The ORs of the same literals."""

    def form(self, shape: int, mask: int) -> Concept:
        plain = spread(shape, mask)
        return clause_against(Conjunction(plain, mask ^ plain))

    def labels(self, local: Indices) -> Bools:
        return np.asarray(local[:, None] != np.arange(self.shapes))

    def tallies(self, chosen: Bools) -> Counts:
        return np.asarray(chosen.sum(axis=1, keepdims=True) - chosen, np.int32)


class LazyMembers(Sequence[Concept]):
    """A member is built only when it is asked for, and a poll builds none."""

    @abstractmethod
    def member(self, place: int) -> Concept: ...

    @abstractmethod
    def votes_for(self, x: int) -> int:
        """The bit set of the members that label x with 1."""

    @abstractmethod
    def tallies(self, voters: int) -> Counts:
        """For each of the 2^n inputs, how many of a set of members say 1."""

    @overload
    def __getitem__(self, index: int) -> Concept: ...
    @overload
    def __getitem__(self, index: slice) -> list[Concept]: ...
    def __getitem__(self, index: int | slice) -> Concept | list[Concept]:
        place = range(len(self))[index]
        return list(map(self.member, place)) if isinstance(place, range) else self.member(place)


class Members(LazyMembers):
    """Blocks end to end."""

    def __init__(self, n: int, blocks: Iterable[Block]) -> None:
        self.n = n
        self._blocks = [block for block in blocks if block.count]
        self._starts = [0, *accumulate(block.count for block in self._blocks)]

    def __len__(self) -> int:
        return self._starts[-1]

    def member(self, place: int) -> Concept:
        number = bisect_right(self._starts, place) - 1
        block = self._blocks[number]
        choice, shape = divmod(place - self._starts[number], block.shapes)
        return block.form(shape, sum(1 << variable for variable in block.choices[choice].tolist()))

    def votes_for(self, x: int) -> int:
        bits = unpack(x & ones(self.n), self.n)
        said = [b.labels(bits[b.choices] @ (1 << np.arange(b.size))).ravel() for b in self._blocks]
        return pack(np.concatenate(said))

    def tallies(self, voters: int) -> Counts:
        """The tally is a polynomial in the variables. Each choice of variables adds its own
        coefficients, and one sum over subsets then evaluates the whole on every input.
        """
        flags, coefficients = unpack(voters, len(self)), np.zeros(1 << self.n, np.int32)
        for block, start in zip(self._blocks, self._starts, strict=False):
            chosen = flags[start : start + block.count].reshape(-1, block.shapes)
            used = chosen.any(axis=1)
            if used.any():
                local_bits = np.arange(1 << block.size) >> np.arange(block.size)[:, None] & 1
                monomials = (1 << block.choices[used]) @ local_bits
                own = _over_subsets(block.tallies(chosen[used]), -1)
                np.add.at(coefficients, monomials.ravel(), own.ravel())
        return _over_subsets(coefficients, 1)


def _over_subsets(values: Counts, sign: int) -> Counts:
    """In place along the last axis: sum each entry over its subsets, or with −1 undo that."""
    for bit in range(values.shape[-1].bit_length() - 1):
        checkpoint()
        halves = values.reshape(-1, 2, 1 << bit)
        halves[:, 1] += sign * halves[:, 0]
    return values
