"""Seeded targets to learn or to guess."""

from pactui.theory.boolean.concepts import (
    Concept,
    Conjunction,
    Constant,
    DecisionList,
    Literal,
    Or,
    Rule,
    Tree,
    literal,
)
from pactui.theory.boolean.normal_forms import NormalForm
from pactui.theory.sampling.stream import Dice

_DEEPEST = 3  # a target must stay short enough to read, and to guess


def random_target(
    learner: str, dice: Dice, n: int, k: int, over: str | tuple[Concept, ...] = "conjunction"
) -> Concept:
    """One that the learner's class holds. `over` is what halving votes over."""
    if learner == "halving" and not isinstance(over, str):
        return dice.choice(over)
    match over if learner == "halving" else learner:
        case "decision-list" | "k-dl":
            return random_list(dice, n, k)
        case "k-cnf":
            return NormalForm(_short_terms(dice, n, k), False).formula
        case "k-dnf":
            return NormalForm(_short_terms(dice, n, k), True).formula
        case "k-term-dnf":
            return NormalForm(_own_terms(dice, n, min(k, _DEEPEST), _DEEPEST + 1), True).formula
        case "tree" | "k-dt":
            return _tree(dice, list(range(n)), min(k, _DEEPEST))
        case "all":
            return _tree(dice, list(range(n)), _DEEPEST)
        case "winnow":
            relevant = dice.shuffled(range(n))[: dice.between(2, 3 if n > 4 else 2)]
            return Or(tuple(map(literal, sorted(relevant)))) if n > 1 else literal(0)
    return random_conjunction(dice, n)


def random_term(dice: Dice, n: int, size: int) -> Conjunction:
    return Conjunction.of(Literal(v, dice.coin()) for v in dice.shuffled(range(n))[:size])


def random_conjunction(dice: Dice, n: int) -> Conjunction:
    """About half the variables, so that some literals stay and some must go."""
    return random_term(dice, n, dice.between(max(1, n // 3), max(1, (n + 1) // 2)))


def random_list(dice: Dice, n: int, k: int) -> DecisionList:
    """Labels alternate and every rule adds a variable of its own, so none is redundant."""
    variables = dice.shuffled(range(n))
    label, rules = dice.coin(), []
    count = min(n, dice.between(2, 3))
    for variable in variables[:count]:
        shared = dice.shuffled(variables[count:])[: dice.between(k // 2, k - 1)]
        term = Conjunction.of(Literal(v, dice.coin()) for v in [variable, *shared])
        rules.append(Rule(term, label))
        label = not label
    return DecisionList(tuple(rules), label)


def _short_terms(dice: Dice, n: int, k: int) -> tuple[Conjunction, ...]:
    return _own_terms(dice, n, dice.between(2, 3), min(k, _DEEPEST))


def _own_terms(dice: Dice, n: int, count: int, longest: int) -> tuple[Conjunction, ...]:
    """Every term has a variable of its own, so none is redundant and their OR is no constant."""
    variables, count = dice.shuffled(range(n)), max(1, min(count, n - (longest > 1)))
    terms = []
    for variable in sorted(variables[:count]):
        shared = dice.shuffled(variables[count:])[: dice.between(longest // 2, longest - 1)]
        terms.append(Conjunction.of(Literal(v, dice.coin()) for v in [variable, *shared]))
    return tuple(terms)


def _tree(dice: Dice, variables: list[int], depth: int) -> Concept:
    """No path tests a variable twice, and no test has the same tree on both sides."""
    if not depth or not variables:
        return Constant(dice.coin())
    root, *others = dice.shuffled(variables)
    full = other = _tree(dice, others, depth - 1)
    while other == full:
        other = _tree(dice, others, dice.between(max(0, depth - 2), depth - 1))
    return Tree(literal(root), *dice.shuffled([full, other]))
