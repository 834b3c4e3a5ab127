"""The classes that can be asked for by name."""

from pactui.theory.classes import decision_lists, formulas, trees
from pactui.theory.classes.base import Family

_FAMILIES: list[Family] = [
    formulas.Conjunctions,
    formulas.KCnfFormulas,
    formulas.KDnfFormulas,
    formulas.KTermDnfFormulas,
    trees.DecisionTrees,
    decision_lists.DecisionLists,
    formulas.AllFunctions,
]
CLASSES = {family.name: family for family in _FAMILIES}
