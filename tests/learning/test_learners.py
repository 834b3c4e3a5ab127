from pkgutil import resolve_name

import pytest

from pactui.learning.learners import LEARNERS, LearnerCode, make_learner
from pactui.learning.narrators.base import Narrator
from pactui.theory.learners.base import Learner
from pactui.workbench.panels.base import HypothesisView


@pytest.mark.parametrize("code", [*LEARNERS.values(), LearnerCode(LEARNERS["erm"].algorithm)])
def test_every_address_leads_to_a_part_of_the_right_kind(code):
    for address, kind in zip(code, (Learner, Narrator, HypothesisView), strict=True):
        assert issubclass(resolve_name(address), kind)


def test_only_a_learner_that_declares_k_has_one():
    without = {name for name in LEARNERS if make_learner(name, 4, 3).k != 3}
    assert without == {"elimination", "winnow", "erm", "memoriser"}
    assert {make_learner(name, 4, 3).k for name in without} == {None}
