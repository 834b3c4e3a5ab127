"""The classes that can be asked for by name."""

from pactui.theory.classes import attributes, decision_lists, formulas, products, trees
from pactui.theory.classes.base import Family, HypothesisClass

_FAMILIES: list[Family] = [
    formulas.Conjunctions,
    formulas.KCnfFormulas,
    formulas.KDnfFormulas,
    formulas.KTermDnfFormulas,
    trees.DecisionTrees,
    decision_lists.DecisionLists,
    formulas.AllFunctions,
    products.MonotoneConjunctions,
    products.Parities,
    attributes.AttributeConjunctions,
]
CLASSES = {family.name: family for family in _FAMILIES}


def make_class(family: Family, n: int, k: int, values: tuple[int, ...] = ()) -> HypothesisClass:
    """`values` counts each attribute's values, and replaces n for a class that takes them."""
    if values and family is attributes.AttributeConjunctions:
        return attributes.AttributeConjunctions.over(values)
    return family(n, k)
