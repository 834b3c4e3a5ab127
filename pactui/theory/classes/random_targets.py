"""Seeded terms and trees, from which the classes build targets to learn or to guess."""

from pactui.theory.boolean.concepts import (
    Concept,
    Conjunction,
    Constant,
    Literal,
    Tree,
    literal,
)
from pactui.theory.sampling.stream import Dice

DEEPEST = 3  # a target must stay short enough to read, and to guess


def random_term(dice: Dice, n: int, size: int) -> Conjunction:
    return Conjunction.of(Literal(v, dice.coin()) for v in dice.shuffled(range(n))[:size])


def term_around(dice: Dice, own: int, others: list[int], longest: int) -> Conjunction:
    """A term of at most `longest` literals, one of them on the variable `own`."""
    shared = dice.shuffled(others)[: dice.between(longest // 2, longest - 1)]
    return Conjunction.of(Literal(v, dice.coin()) for v in [own, *shared])


def random_terms(dice: Dice, n: int, count: int, longest: int) -> tuple[Conjunction, ...]:
    """Every term has a variable of its own, so none is redundant and their OR is no constant."""
    variables, count = dice.shuffled(range(n)), max(1, min(count, n - (longest > 1)))
    own, others = sorted(variables[:count]), variables[count:]
    return tuple(term_around(dice, variable, others, longest) for variable in own)


def random_tree(dice: Dice, variables: list[int], depth: int) -> Concept:
    """No path tests a variable twice, and no test has the same tree on both sides."""
    if not depth or not variables:
        return Constant(dice.coin())
    root, *others = dice.shuffled(variables)
    full = other = random_tree(dice, others, depth - 1)
    while other == full:
        other = random_tree(dice, others, dice.between(max(0, depth - 2), depth - 1))
    return Tree(literal(root), *dice.shuffled([full, other]))
