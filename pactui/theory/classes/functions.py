"""Every distinct function of a class on a few variables, each with a shortest form.

A function is its truth table in one machine word: bit x is the label of input x.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import count, product

import numpy as np
from numpy.typing import NDArray

from pactui.theory import limits
from pactui.theory.bits import Indices, ones, spread
from pactui.theory.boolean.concepts import (
    And,
    Concept,
    Conjunction,
    Constant,
    DecisionList,
    Or,
    Rule,
    Tree,
)
from pactui.theory.boolean.normal_forms import clause_against
from pactui.theory.boolean.truth import all_inputs, truth_table
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.table_set import Tables, TableSet

WIDTH = 6  # the most variables whose truth table fits a word
_CHUNK = 100_000  # candidates between checkpoints


class TooMany(Exception):
    """The class has at least `found` functions, which is past the limit."""

    def __init__(self, found: int) -> None:
        super().__init__(found)
        self.found = found


@dataclass(frozen=True, eq=False)
class Catalogue:
    width: int
    tables: Tables
    """Simplest first; `false` and `true` are entries 0 and 1."""
    form: Callable[[int, int], Concept]
    """`form(entry, mask)` writes an entry, using the variables of the mask for x1, x2, …"""

    def depending_on_first(self, variables: int) -> Indices:
        """The entries that depend on each of the first few variables, and on no other."""
        return np.flatnonzero(self._supports == ones(variables))

    @cached_property
    def _supports(self) -> Indices:
        return _supports(self.tables, self.width)


class _Found:
    """Distinct tables in the order found, each with the numbers that say how it was made."""

    def __init__(self, width: int) -> None:
        self.word = np.min_scalar_type(ones(1 << width))
        self._tables = [np.array([0, ones(1 << width)], self.word)]
        self._recipes = [np.zeros((2, 3), np.int32)]
        self._known, self._count = TableSet(self.word), 2
        self._known.add(self._tables[0])

    def __len__(self) -> int:
        return self._count

    def fresh(self, candidates: Tables) -> Indices:
        """The first position of each table that is new. Those must then be added."""
        checkpoint()
        return self._known.add(candidates)

    def add(self, tables: Tables, *recipe: Indices) -> None:
        self._tables.append(tables)
        self._recipes.append(np.stack(recipe, axis=1, dtype=np.int32))
        self._count += len(tables)
        if len(self) > limits.VERSION_SPACE:
            raise TooMany(len(self))

    def tables(self) -> Tables:
        return np.concatenate(self._tables)

    def recipes(self) -> NDArray[np.int32]:
        return np.concatenate(self._recipes)


@lru_cache(maxsize=32)
def list_catalogue(
    width: int, longest: int, labels: tuple[bool, ...], most_rules: int | None = None
) -> Catalogue:
    """Put one more rule in front of each known list: fewest rules first, then fewest literals.

    A DNF is a list whose rules all say 1, and a CNF one whose rules all say 0.
    """
    found, masks = _Found(width), range(1 << width)
    terms = [Conjunction(plain, negated) for negated in masks for plain in masks]
    terms = [term for term in terms if not term.contradictory and 1 <= term.size <= longest]
    terms.sort(key=lambda term: term.variables)
    covers = np.array([truth_table(term, ones(width)) for term in terms], found.word)
    lengths = np.array([term.size for term in terms])
    by_literals = {0: np.arange(2)}
    for rules in count():
        if not by_literals or rules == most_rules or len(found) == 1 << (1 << width):
            break
        tables, shorter, by_literals = found.tables(), by_literals, {}
        for literals in range(min(shorter) + 1, max(shorter) + min(longest, width) + 1):
            start = len(found)
            for (used, rests), label in product(shorter.items(), labels):
                for heads in _chunks(np.flatnonzero(lengths == literals - used), len(rests)):
                    fired, tails = covers[heads, None], tables[rests[0] : rests[-1] + 1]
                    made = (tails | fired if label else tails & ~fired).ravel()
                    new = found.fresh(made)
                    head, rest = np.divmod(new, len(rests))
                    found.add(made[new], heads[head], np.full(len(new), label), rests[rest])
            if len(found) > start:
                by_literals[literals] = np.arange(start, len(found))
    recipes = found.recipes()

    @cache
    def rule(head: int, label: int, mask: int) -> Rule:
        term = Conjunction(spread(terms[head].plain, mask), spread(terms[head].negated, mask))
        return Rule(term, bool(label))

    def form(entry: int, mask: int) -> Concept:
        rules = []
        while entry > 1:
            head, label, entry = recipes[entry].tolist()
            rules.append(rule(head, label, mask))
        return _written(rules, bool(entry), labels) if rules else Constant(bool(entry))

    return Catalogue(width, found.tables(), form)


def _chunks(heads: Indices, tails: int) -> Iterator[Indices]:
    """A few heads at a time, each to go in front of that many tails."""
    step = max(1, _CHUNK // tails)
    return (heads[start : start + step] for start in range(0, len(heads), step))


def _written(rules: list[Rule], default: bool, labels: tuple[bool, ...]) -> Concept:
    if len(labels) > 1:
        return DecisionList(tuple(rules), default)
    parts = tuple(term if label else _clause_against(term) for term, label in rules)
    return parts[0] if len(parts) == 1 else Or(parts) if labels[0] else And(parts)


_clause_against = lru_cache(maxsize=4096)(clause_against)  # the forms share their clauses


@lru_cache(maxsize=32)
def tree_catalogue(width: int, depth: int) -> Catalogue:
    """Join each two shallower trees under a new root: shallowest first, then fewest tests."""
    found, columns = _Found(width), all_inputs(ones(width))
    tests = np.array([columns[variable] for variable in range(width)], found.word)
    sizes = np.zeros(2, np.intp)
    for _ in range(min(depth, width)):
        tables = found.tables()
        supports = _supports(tables, width)
        joins = []
        for root in range(width):
            subtrees = np.flatnonzero(supports >> root & 1 == 0)
            if len(subtrees) ** 2 > limits.VERSION_SPACE:  # each pair is another function
                raise TooMany(len(subtrees) ** 2)
            joins.append(np.stack(np.meshgrid([root], subtrees, subtrees)).reshape(3, -1))
        roots, yes, no = np.concatenate(joins, axis=1)
        order = np.argsort(sizes[yes] + sizes[no], kind="stable")
        for part in np.array_split(order, len(order) // _CHUNK + 1):
            test = tests[roots[part]]
            made = tables[yes[part]] & test | tables[no[part]] & ~test
            new = found.fresh(made)
            kept = part[new]
            found.add(made[new], roots[kept], yes[kept], no[kept])
            sizes = np.concatenate([sizes, sizes[yes[kept]] + sizes[no[kept]] + 1])
    recipes = found.recipes()

    @lru_cache(maxsize=4096)
    def form(entry: int, mask: int) -> Concept:
        if entry <= 1:
            return Constant(bool(entry))
        root, yes, no = recipes[entry].tolist()
        return Tree(Conjunction(spread(1 << root, mask)), form(yes, mask), form(no, mask))

    return Catalogue(width, found.tables(), form)


def _supports(tables: Tables, width: int) -> Indices:
    """For each table, the mask of the variables that it depends on."""
    columns, supports = all_inputs(ones(width)), np.zeros(len(tables), np.intp)
    for variable in range(width):
        matters = (tables ^ tables << (1 << variable)) & columns[variable] != 0
        supports |= matters.astype(np.intp) << variable
    return supports
