"""Seeded terms and trees, from which the classes build targets to learn or to guess."""

from pactui.theory.boolean.concepts import (
    Concept,
    Conjunction,
    Constant,
    Literal,
    Or,
    Tree,
    literal,
)
from pactui.theory.sampling.stream import Dice

DEEPEST = 3  # a target must stay short enough to read, and to guess


def random_target(
    learner: str, dice: Dice, n: int, k: int, over: str | tuple[Concept, ...] = "conjunction"
) -> Concept:
    """One that the learner's class holds. `over` is what halving votes over."""
    if learner == "halving" and not isinstance(over, str):
        return dice.choice(over)
    from pactui.theory.classes.table import CLASSES

    if learner == "winnow":
        relevant = dice.shuffled(range(n))[: dice.between(2, 3 if n > 4 else 2)]
        return Or(tuple(map(literal, sorted(relevant)))) if n > 1 else literal(0)
    own = (name for name, family in CLASSES.items() if family.learner == learner)
    name = str(over) if learner == "halving" else next(own, "conjunction")
    return CLASSES[name](n, k).random_member(dice)


def random_list(dice: Dice, n: int, k: int) -> Concept:
    return random_target("decision-list", dice, n, k)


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
