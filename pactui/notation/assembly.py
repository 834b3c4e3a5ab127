"""Puts the parts of a formula together, in the simplest concept that holds them."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from pactui.theory.boolean.concepts import (
    And,
    Concept,
    Conjunction,
    Connective,
    Constant,
    DecisionList,
    Not,
    Rule,
    Tree,
)


class Branch(NamedTuple):
    test: Concept
    outcome: Concept


def negation(concept: Concept) -> Concept:
    if isinstance(concept, Conjunction) and concept.size == 1:
        return Conjunction(concept.negated, concept.plain)
    return concept.part if isinstance(concept, Not) else Not(concept)


def joined(kind: type[Connective], parts: Sequence[Concept]) -> Concept:
    return parts[0] if len(parts) == 1 else kind(tuple(parts))


def all_of(parts: Sequence[Concept]) -> Concept:
    terms = [part for part in parts if isinstance(part, Conjunction)]
    return reduce(Conjunction.__and__, terms) if len(terms) == len(parts) else joined(And, parts)


def assemble(cases: Sequence[Branch], default: Concept) -> Concept:
    """A list when every case ends in a label, and otherwise a tree."""
    rules = tuple(Rule(test, end.value) for test, end in cases if isinstance(end, Constant))
    if not cases or len(rules) < len(cases):
        return reduce(lambda no, case: Tree(case.test, case.outcome, no), reversed(cases), default)
    if isinstance(default, Constant):
        return DecisionList(rules, default.value)
    if isinstance(default, DecisionList):
        return DecisionList(rules + default.rules, default.default)
    return DecisionList((*rules, Rule(default, True)), False)


def _parts(concept: Concept) -> Sequence[Concept]:
    match concept:
        case Not(part):
            return (part,)
        case Connective(parts):
            return parts
        case Tree(test, yes, no):
            return test, yes, no
        case DecisionList(rules):
            return [rule.term for rule in rules]
    return ()


def deeper_than(concept: Concept, depth: int) -> bool:
    level = [concept]
    for _ in range(depth + 1):
        level = [part for each in level for part in _parts(each)]
    return bool(level)
