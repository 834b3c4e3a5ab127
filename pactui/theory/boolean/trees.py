"""Decision trees proper: their paths, their other forms, editing and counting."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pactui.theory.boolean.concepts import (
    Concept,
    Conjunction,
    Constant,
    DecisionList,
    Literal,
    Rule,
    Tree,
)
from pactui.theory.boolean.normal_forms import NormalForm

Address = tuple[bool, ...]
"""The answers that lead from the root to a node."""


class Path(NamedTuple):
    """The way from the root to one leaf."""

    address: Address
    literals: tuple[Literal, ...]
    label: bool

    @property
    def term(self) -> Conjunction:
        """True of exactly the inputs that take this path."""
        return Conjunction.of(self.literals)


def is_proper(tree: Concept) -> bool:
    """Whether every test is one literal and every leaf a label."""
    if not isinstance(tree, Tree):
        return isinstance(tree, Constant)
    single = isinstance(tree.test, Conjunction) and tree.test.size == 1
    return single and is_proper(tree.yes) and is_proper(tree.no)


def tested(node: Tree) -> Literal:
    """The test of a proper tree. Only a negated variable holds of the input 0."""
    return Literal(node.test.variables.bit_length() - 1, negated=node.test(0))


def depth(tree: Concept) -> int:
    """The most tests on one path."""
    return 1 + max(depth(tree.yes), depth(tree.no)) if isinstance(tree, Tree) else 0


def nodes(tree: Concept, address: Address = ()) -> Iterator[tuple[Address, Concept]]:
    """Every test and leaf: a node, then its yes side, then its no side."""
    yield address, tree
    if isinstance(tree, Tree):
        yield from nodes(tree.yes, (*address, True))
        yield from nodes(tree.no, (*address, False))


def paths(tree: Concept) -> Iterator[Path]:
    if not isinstance(tree, Tree):
        yield Path((), (), tree(0))
        return
    test = tested(tree)
    for answer, side, held in ((True, tree.yes, test), (False, tree.no, test.opposite())):
        for address, literals, label in paths(side):
            yield Path((answer, *address), (held, *literals), label)


def path_of(tree: Concept, x: int) -> Path:
    return next(path for path in paths(tree) if path.term(x))


def form_of(taken: Sequence[Path], label: bool) -> NormalForm:
    """A term for each path to a 1 (the DNF), or a clause for each path to a 0 (the CNF)."""
    terms = (path.term for path in taken if path.label == label)
    return NormalForm(tuple(term for term in terms if not term.contradictory), label)


def list_of(tree: Concept) -> DecisionList:
    """A rule for each path; whatever reaches the last rule must fire it, so it is the default."""
    *rules, last = (Rule(way.term, way.label) for way in paths(tree) if not way.term.contradictory)
    return DecisionList(tuple(rules), last.label)


def replaced(tree: Concept, address: Address, node: Concept) -> Concept:
    if not address or not isinstance(tree, Tree):
        return node
    if address[0]:
        return Tree(tree.test, replaced(tree.yes, address[1:], node), tree.no)
    return Tree(tree.test, tree.yes, replaced(tree.no, address[1:], node))


def count_trees(n: int, k: int) -> int:
    """Written forms: T(0) = 2 and T(k) = n·T(k−1)². It has about 2^k·log2(2n) bits."""
    return 2 if k == 0 else n * count_trees(n, k - 1) ** 2
