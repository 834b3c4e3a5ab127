"""The checks that content/bounds/tasks.toml names."""

from dataclasses import replace
from fractions import Fraction

from pactui.course.state import SOLVED, UNTRIED, LabState, Ruling, not_yet
from pactui.theory.bounds.sample_bounds import TYPED
from pactui.topics.bounds.setup import BoundSetup


def typed_bound_is(state: LabState[BoundSetup, object], formula: str) -> Ruling:
    """It asks for the same m as `formula`, here and at other numbers, however it is written."""
    if state.setup.formula == BoundSetup().formula:
        return UNTRIED
    here = replace(state.setup, class_=TYPED, solve="m")
    if here.selected.unmet:
        return not_yet("That has no solution for m. Check the minus sign, and press t again.")
    for setup in (here, replace(here, eps=Fraction(1, 37), delta=Fraction(1, 700))):
        typed, wanted = setup.selected, replace(setup, formula=formula).selected
        if typed.unmet or typed.solve().value != wanted.solve().value:
            return not_yet("That is another bound. Compare each factor, and press t again.")
    return SOLVED
