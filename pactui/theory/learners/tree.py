"""A consistent tree of fixed depth, after Ehrenfeucht and Haussler's search by rank (1989)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from pactui.theory import limits
from pactui.theory.bits import Columns, Floats, members, pack
from pactui.theory.boolean.concepts import FALSE, TRUE, Concept, Conjunction, Tree, literal
from pactui.theory.boolean.trees import depth, is_proper
from pactui.theory.boolean.truth import all_inputs, as_conjunction, relevant_variables, tabulable
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.learners.arrays.rules import TreeArrays
from pactui.theory.learners.base import BatchLearner, Outcome, Stuck
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source

_SEARCHABLE_VARIABLES = 16  # for a search of a whole truth table
_REWRITABLE_VARIABLES = 8


def consistent_tree(rows: Sequence[Example], n: int, k: int) -> Concept | None:
    """Try every root, and recurse on both sides. Shallower trees are tried first."""
    labels = {label for _, label in rows}
    if len(labels) < 2:
        return TRUE if True in labels else FALSE
    for below, root in product(range(k), map(literal, range(n))):
        yes = consistent_tree([row for row in rows if root(row.x)], n, below)
        no = consistent_tree([row for row in rows if not root(row.x)], n, below)
        if yes and no:
            return Tree(root, yes, no)
    return None


def search_size(n: int, k: int) -> int:
    """The most subproblems the search can meet. No path needs more than n tests."""
    return int((2 * n) ** min(k, n))


class TreeSearch:
    """`consistent_tree` on bit sets of rows, remembering the paths that lead nowhere."""

    def __init__(self, columns: Columns, positives: int, variables: Sequence[int]) -> None:
        self._columns = columns
        self._positives = positives
        self._variables = variables
        self._hopeless: set[tuple[Conjunction, int]] = set()

    def tree(self, rows: int, k: int, path: Conjunction | None = None) -> Concept | None:
        """A tree of at most k tests on a path that fits the rows, which are those on `path`."""
        positives = rows & self._positives
        if positives in (0, rows):
            return TRUE if positives else FALSE
        path = path or Conjunction()
        for allowed in range(1, min(k, len(self._variables)) + 1):
            if (path, allowed) not in self._hopeless:
                if found := self._with_any_root(rows, allowed, path):
                    return found
                self._hopeless.add((path, allowed))
        return None

    def _with_any_root(self, rows: int, k: int, path: Conjunction) -> Tree | None:
        checkpoint()
        positives = rows & self._positives
        for variable in self._variables:
            ones = rows & self._columns[variable]
            zeros = rows ^ ones
            if not ones or not zeros or (k == 1 and positives not in (ones, zeros)):
                continue
            yes = self.tree(ones, k - 1, path & literal(variable))
            no = yes and self.tree(zeros, k - 1, path & literal(variable, True))
            if yes and no:
                return Tree(literal(variable), yes, no)
        return None


def search_in(sample: Sample) -> TreeSearch:
    return TreeSearch(sample.columns(), pack(sample.labels), range(sample.n))


def tree_for(target: Concept, k: int) -> Concept | None:
    """A shallowest tree with the target's function, if k tests on a path are enough."""
    mask = relevant_variables(target)
    if mask.bit_count() >= 1 << k:
        return None
    columns = all_inputs(mask)
    search = TreeSearch(columns, target.cover(columns), list(members(mask)))
    return search.tree(columns.everything, k)


def as_tree(concept: Concept) -> Concept:
    """The concept itself if it is a tree proper; otherwise a shallowest tree for it."""
    if is_proper(concept):
        return concept
    width = relevant_variables(concept).bit_count()
    limits.require(width, _REWRITABLE_VARIABLES, "variables in a formula to be rewritten")
    tree = tree_for(concept, width)
    assert tree is not None
    return tree


@dataclass(frozen=True)
class TreeLearner(BatchLearner):
    k: int

    family = DecisionTrees

    def __post_init__(self) -> None:
        limits.require(search_size(self.n, self.k), limits.TREE_SEARCH, "steps of tree search")

    def start(self) -> Concept:
        return FALSE

    def fit(self, sample: Sample) -> Outcome:
        tree = search_in(sample).tree((1 << len(sample)) - 1, self.k)
        return tree or Stuck(contradiction=sample.contradiction())

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if not self.learns_as(TreeLearner) or not self.k:
            return super().trials(source, m, count)
        return TreeArrays(self.n, self.k).trials(self.fit, source, m, count)

    def holds(self, target: Concept) -> bool | None:
        if is_proper(target) and depth(target) <= self.k:
            return True
        if not tabulable(target.variables):
            term = as_conjunction(target)
            return None if term is None else term.contradictory or term.size <= self.k
        if _SEARCHABLE_VARIABLES < relevant_variables(target).bit_count() < 1 << self.k:
            return None
        return tree_for(target, self.k) is not None
