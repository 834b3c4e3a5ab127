from itertools import product

import pytest

from pactui.theory.classes.counts import exact_counts
from pactui.theory.classes.facts import distinct_functions, vc_dimension
from pactui.theory.classes.sizes import CLASS_NAMES


@pytest.mark.parametrize("name", CLASS_NAMES)
def test_closed_forms_agree_with_listing_the_class(name):
    for n, k in [*product((1, 2, 3), (1, 2, 3, 4)), (4, 1), (4, 2)]:
        assert (distinct_functions(name, n, k), vc_dimension(name, n, k)) == exact_counts(
            name, n, k
        )


def test_beyond_four_variables_only_closed_forms_are_given():
    assert (distinct_functions("conjunction", 10, 2), vc_dimension("conjunction", 10, 2)) == (
        59050,
        10,
    )
    assert (distinct_functions("all", 5, 2), vc_dimension("all", 5, 2)) == (2**32, 32)
    assert (distinct_functions("k-cnf", 10, 2), vc_dimension("k-cnf", 10, 2)) == (None, None)
    assert (distinct_functions("k-dl", 10, 2), vc_dimension("k-dl", 10, 2)) == (None, 56)
