"""The most specific and most general of some hypotheses: Mitchell's S and G.

h is more general than g when it labels 1 every input that g does, and some other as well.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from pactui.theory.bits import ones
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.boolean.truth import all_inputs, as_conjunction, tabulable
from pactui.theory.cancel import checkpoint

TABLE_BITS = 1 << 30
MOST_IN_A_BOUNDARY = 2_048


class Boundaries(NamedTuple):
    most_specific: list[Concept]
    most_general: list[Concept]


def boundaries(hypotheses: Sequence[Concept], n: int) -> Boundaries | None:
    """In their given order. None if there are too many to compare, or to be worth listing."""
    sets = _absent_literals(hypotheses, n) or _positives(hypotheses)
    if sets is None:
        return None
    everything = reduce(or_, sets, 0)
    lowest, highest = _minimal(sets), _minimal([everything ^ each for each in sets])
    if lowest is None or highest is None:
        return None
    return Boundaries([hypotheses[i] for i in lowest], [hypotheses[i] for i in highest])


def _absent_literals(hypotheses: Sequence[Concept], n: int) -> list[int] | None:
    """Among conjunctions, to lack more literals is to be more general. False lacks none."""
    sets = []
    for h in hypotheses:
        checkpoint()
        term = h if isinstance(h, Conjunction) else as_conjunction(h)
        if term is None:
            return None
        sets.append(0 if term.contradictory else ones(2 * n) ^ (term.plain | term.negated << n))
    return sets


def _positives(hypotheses: Sequence[Concept]) -> list[int] | None:
    mask = reduce(or_, (h.variables for h in hypotheses), 0)
    if not tabulable(mask) or len(hypotheses) << mask.bit_count() > TABLE_BITS:
        return None
    columns, sets = all_inputs(mask), []
    for h in hypotheses:
        checkpoint()
        sets.append(h.cover(columns))
    return sets


def _minimal(sets: Sequence[int]) -> list[int] | None:
    """The places of the sets that hold no other. Equal sets are all kept."""
    kept: list[int] = []
    for each in sorted(set(sets), key=int.bit_count):
        checkpoint()
        if not any(smaller & each == smaller for smaller in kept):
            kept.append(each)
            if len(kept) > MOST_IN_A_BOUNDARY:
                return None
    wanted = set(kept)
    return [i for i, each in enumerate(sets) if each in wanted]
