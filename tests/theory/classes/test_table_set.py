import numpy as np
import pytest

from pactui.theory.classes.table_set import TableSet


@pytest.mark.parametrize("word", [np.uint8, np.uint16, np.uint32, np.uint64])
def test_it_finds_the_new_tables_that_a_plain_set_finds(word):
    rng = np.random.default_rng(1)
    top = np.iinfo(word).max
    pool = np.append(rng.integers(top, size=6_000, dtype=word), np.array([0, top] * 50, word))
    tables, known = TableSet(np.dtype(word)), {0}
    for size in (0, 1, 40, 500, 3_000, 7, 9_000):
        offered, expected = rng.choice(pool, size), []
        for position, table in enumerate(offered.tolist()):
            if table not in known:
                known.add(table)
                expected.append(position)
        assert tables.add(offered).tolist() == expected
