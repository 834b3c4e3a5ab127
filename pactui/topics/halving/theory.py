"""The mistake-bound model: an adversary, a race between learners, and the way to PAC."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import count
from typing import Any

from pactui.theory.bits import ones
from pactui.theory.boolean.concepts import Concept, Or, literal
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.base import OnlineLearner, Step, Stuck
from pactui.theory.learners.halving import Vote
from pactui.theory.precise import ln
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import CHUNK, Source
from pactui.theory.sampling.stream import Dice

GAME_VARIABLES = 10
_SEARCHED_MOVES = 100_000


def _mistakes_open(vote: Vote) -> Iterator[tuple[Example, Vote]]:
    """Each example that the vote gets wrong and some hypothesis gets right."""
    for x in range(1 << vote.voters.n):
        checkpoint()
        example = Example(x, not vote(x))
        if (after := vote.agreeing(example)).alive:
            yield example, after


def forcing_move(vote: Vote) -> Example | None:
    """The mistake that leaves the most hypotheses; None once they all agree everywhere."""
    best = max(_mistakes_open(vote), key=lambda move: move[1].count, default=None)
    return None if best is None else best[0]


class _TooManyGames(Exception):
    pass


@lru_cache(maxsize=16)
def best_attack(vote: Vote) -> tuple[Example, ...] | None:
    """A game that forces the most mistakes out of halving; None if there are too many to search.

    Every move is searched: an example that the vote gets right can set up later mistakes.
    """
    examples = [Example(x, label) for x in range(1 << vote.voters.n) for label in (False, True)]
    positions = count(1)

    @cache
    def best(now: Vote) -> tuple[int, tuple[Example, ...]]:
        checkpoint()
        if next(positions) * len(examples) > _SEARCHED_MOVES:
            raise _TooManyGames
        found: tuple[int, tuple[Example, ...]] = 0, ()
        moves = [(now(each.x) != each.label, each, now.agreeing(each)) for each in examples]
        for wrong, example, after in sorted(moves, key=lambda move: not move[0]):
            if after.alive and after is not now and wrong + after.count.bit_length() - 1 > found[0]:
                mistakes, rest = best(after)
                found = max(found, (wrong + mistakes, (example, *rest)), key=lambda each: each[0])
        return found

    try:
        return best(vote)[1]
    except _TooManyGames:
        return None


def sparse_or(r: int) -> Concept:
    """x1 ∨ … ∨ xr."""
    return Or(tuple(literal(variable) for variable in range(r)))


def sparse_examples(n: int, r: int, ones_each: int, m: int, seed: int) -> Sample:
    """Examples of `sparse_or(r)`, each with `ones_each` of the other variables set.

    Half of them, by a coin, also set one variable of the target.
    """
    dice, examples = Dice(seed), []
    for _ in range(m):
        checkpoint()
        chosen: set[int] = set()
        for last in range(n - min(ones_each, n - r), n):  # Floyd's sampling without repeats
            variable = dice.between(r, last)
            chosen.add(last if variable in chosen else variable)
        if dice.coin():
            chosen.add(dice.below(r))
        x = sum(1 << variable for variable in chosen)
        examples.append(Example(x, bool(x & ones(r))))
    return Sample.of(examples, n)


def draws_to_survive(mistakes: int, eps: Fraction, delta: Fraction) -> int:
    """⌈ln((M+1)/δ)/ε⌉: the finite-class bound, for the M + 1 hypotheses that a run can try."""
    return sufficient_m("realisable", ln(mistakes + 1), eps, delta)


@dataclass(frozen=True)
class SurvivalRun:
    """One hypothesis of the conversion, and how long it lasted."""

    hypothesis: Concept
    survived: int
    ended_by: Step | None
    """The mistake that replaced it; None for the hypothesis that is output."""


def stream_of(source: Source) -> Iterator[Example]:
    for start in count(0, CHUNK):
        yield from source.chunk(0, start, CHUNK)


def convert_to_pac(
    learner: OnlineLearner[Any], examples: Iterable[Example], survive: int
) -> Iterator[SurvivalRun]:
    """Update on mistakes only; stop when one hypothesis gets `survive` draws in a row right."""
    hypothesis, streak = learner.start(), 0
    for number, example in enumerate(examples, 1):
        checkpoint()
        if hypothesis(example.x) == example.label:
            streak += 1
            if streak == survive:
                yield SurvivalRun(hypothesis, streak, None)
                return
            continue
        after = learner.update(hypothesis, example)
        yield SurvivalRun(hypothesis, streak, Step(number, example, hypothesis, after))
        if isinstance(after, Stuck):
            return
        hypothesis, streak = after, 0
