from itertools import product

import pytest

from pactui.theory.classes.symmetric import SymmetricClass, most_shattered
from pactui.theory.classes.table import CLASSES


def counts(name, n, k):
    hypotheses = CLASSES[name](n, k)
    return hypotheses.distinct_functions, hypotheses.vc_dimension


@pytest.mark.parametrize("name", [x for x in CLASSES if issubclass(CLASSES[x], SymmetricClass)])
def test_closed_forms_agree_with_listing_the_class(name):
    for n, k in [*product((1, 2, 3), (1, 2, 3, 4)), (4, 1), (4, 2)]:
        hypotheses = CLASSES[name](n, k)
        listed = len(hypotheses.catalogue(n).tables), most_shattered(hypotheses)
        assert counts(name, n, k) == listed


def test_beyond_four_variables_only_closed_forms_are_given():
    assert counts("conjunction", 10, 2) == (59050, 10)
    assert counts("all", 5, 2) == (2**32, 32)
    assert counts("k-cnf", 10, 2) == (None, None)
    assert counts("k-dl", 10, 2) == (None, 56)
