import pytest

from pactui.errors import InputError
from pactui.learning.origins import FromRows, FromTable, FromTarget
from pactui.learning.setup import LearningSetup

TABLE = "a,b,y\n0,1,1\n1,1,0\n"


@pytest.mark.parametrize(
    ("keys", "origin"),
    [
        ({"target": "x1"}, FromTarget("x1")),
        ({"mystery": True}, FromTarget()),
        ({"rows": ""}, FromRows(rows="")),
        ({"rows": "01:1", "target": "x2"}, FromRows("x2", "01:1")),
        ({"table": TABLE, "header": False}, FromTable(table=TABLE, header=False)),
    ],
)
def test_the_keys_make_one_origin_and_are_spelt_back(keys, origin):
    setup = LearningSetup.read(keys)
    assert setup.origin == origin
    assert keys.items() <= setup.spelt().items()
    assert LearningSetup.read(setup.spelt()) == setup


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"table": TABLE, "target": "x1"}, "Give target or table, not both"),
        ({"table": TABLE, "test": "builtin:tic-tac-toe", "holdout": 0.5}, "Give test or holdout"),
        ({"rows": "01:1", "header": False}, "header applies to a table"),
        ({"origin": "x1"}, "key: "),
    ],
)
def test_keys_that_make_no_origin_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        LearningSetup.read(keys)


def test_a_saved_setup_lists_its_keys_in_the_order_of_the_flags():
    names = list(LearningSetup.read({"rows": "01:1", "target": "x2", "n": 2}).spelt())
    assert " ".join(names) == "learner target n k eps delta seed dist noise rows class mystery at"
