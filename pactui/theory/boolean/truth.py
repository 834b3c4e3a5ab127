"""Truth tables as bit sets, and the questions about meaning that they settle."""

from functools import lru_cache

from pactui.theory import limits
from pactui.theory.bits import Columns, members, ones, spread
from pactui.theory.boolean.concepts import Concept, Conjunction, Constant, Xor

_CACHED_WIDTH = 20  # wider columns take megabytes each


def _build_column(position: int, width: int) -> int:
    if position < 3:
        period = bytes([(0xAA, 0xCC, 0xF0)[position]])
    else:
        period = bytes(1 << position - 3) + b"\xff" * (1 << position - 3)
    repeats = max(1, (1 << width) // (8 * len(period)))
    column = int.from_bytes(period * repeats, "little")
    return column if width >= 3 else column & ones(1 << width)


_cached_column = lru_cache(maxsize=256)(_build_column)


def tabulable(mask: int) -> bool:
    return mask.bit_count() <= limits.TRUTH_TABLE_VARIABLES


def all_inputs(mask: int) -> Columns:
    """Row j is the input `spread(j, mask)`; variables outside the mask are 0."""
    width = mask.bit_count()
    limits.require(width, limits.TRUTH_TABLE_VARIABLES, "variables in a truth table")
    positions = {variable: i for i, variable in enumerate(members(mask))}
    column = _cached_column if width <= _CACHED_WIDTH else _build_column
    return Columns(1 << width, lambda v: column(positions[v], width) if v in positions else 0)


def truth_table(concept: Concept, mask: int) -> int:
    return concept.cover(all_inputs(mask))


@lru_cache(maxsize=32)
def relevant_variables(concept: Concept) -> int:
    """The mask of the variables that can change the label."""
    columns = all_inputs(concept.variables)
    table = concept.cover(columns)
    return sum(
        1 << variable
        for i, variable in enumerate(members(concept.variables))
        if (table ^ table << (1 << i)) & columns[variable]
    )


@lru_cache(maxsize=32)
def as_conjunction(concept: Concept) -> Conjunction | None:
    """The same function as a conjunction, or None if it is not one. `false` is x1 ∧ ¬x1."""
    if isinstance(concept, Conjunction):
        return concept
    if isinstance(concept, Constant):
        return Conjunction() if concept.value else Conjunction(1, 1)
    positive = satisfying_input(concept)
    if positive is None:
        return Conjunction(1, 1)
    # A conjunction's literals are exactly those whose flip spoils a positive input.
    needed = sum(1 << v for v in members(concept.variables) if not concept(positive ^ 1 << v))
    candidate = Conjunction(positive & needed, ~positive & needed)
    return candidate if counterexample(concept, candidate) is None else None


def satisfying_input(concept: Concept) -> int | None:
    if isinstance(concept, Conjunction):
        return None if concept.contradictory else concept.plain
    if not tabulable(concept.variables):
        from pactui.theory.boolean.sat import solve  # slow to import, and rarely needed

        return solve(concept)
    table = truth_table(concept, concept.variables)
    return spread(next(members(table)), concept.variables) if table else None


def counterexample(first: Concept, second: Concept) -> int | None:
    """An input on which the two differ, or None if they are the same function."""
    return None if first == second else satisfying_input(Xor((first, second)))
