"""Seeded targets to learn or to guess."""

from pactui.theory.concepts import Conjunction, DecisionList, Literal, Rule
from pactui.theory.stream import Dice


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
