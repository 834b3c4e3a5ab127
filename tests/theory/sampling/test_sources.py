from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import accumulate
from math import prod
from zlib import crc32

import numpy as np
import pytest
from scipy import stats

from pactui.theory.boolean.concepts import FALSE, TRUE, And, Conjunction, Or, Xor, literal
from pactui.theory.sampling import sources
from pactui.theory.sampling.distributions import Points, Product, Uniform, balanced, star
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import RowSource, TargetSource

TERM = Conjunction(0b0010, 0b1000)
FORMULA = Or((Conjunction(0b00011), Conjunction(0b10000, 0b00010)))
SKEWED = (F(9, 10), F(1, 3), F(1), F(0), *[F(19, 20)] * 6, F(1, 5), F(1, 2))
MASSES = ((2, F(2, 5)), (0, F(1, 10)), (3, F(0)), (1, F(1, 2)))
ROWS = Sample.of([Example(x, x > 1) for x in (1, 2, 2, 1 << 69)], 70)


def balanced_mass(target, n):
    positives = sum(map(target, range(2**n)))
    return lambda x: F(1, 2 * (positives if target(x) else 2**n - positives))


CASES = {
    "uniform": (TargetSource(TERM, Uniform(5)), lambda x: F(1, 32)),
    "product": (
        TargetSource(TERM, Product(12, SKEWED)),
        lambda x: prod(p if x >> i & 1 else 1 - p for i, p in enumerate(SKEWED)),
    ),
    "points": (TargetSource(literal(0), Points(2, MASSES)), dict(MASSES).get),
    "star": (
        TargetSource(TRUE, star(4, F(1, 10))),
        lambda x: {4: F(3, 5), 3: F(1, 10)}.get(x.bit_count(), 0),
    ),
    "balanced term": (TargetSource(TERM, balanced(5, TERM)), balanced_mass(TERM, 5)),
    "balanced formula": (TargetSource(FORMULA, balanced(6, FORMULA)), balanced_mass(FORMULA, 6)),
}
SOURCES = {name: source for name, (source, _) in CASES.items()} | {"table": RowSource(ROWS)}


def noisy(name, seed=3):
    return replace(SOURCES[name], seed=seed, noise=F(1, 4))


@pytest.mark.parametrize("name", CASES)
def test_frequencies_match_masses(name):
    source, mass = CASES[name]
    drawn = Sample.joined(source.samples(1000, 200), source.n)
    seen = np.bincount(drawn.inputs.ravel().astype(int), minlength=2**source.n)
    expected = np.array([float(mass(x)) for x in range(2**source.n)]) * len(drawn)
    assert not seen[expected == 0].any()
    common = expected >= 5
    statistic = ((seen - expected)[common] ** 2 / expected[common]).sum()
    assert stats.chi2.sf(statistic, common.sum()) > 1e-3
    assert all(source.target(x) == label for x, label in drawn.head(300))


def test_every_row_of_a_table_is_equally_likely():
    seen = Counter(RowSource(ROWS).sample(8000))
    counts = [seen[ROWS[row]] for row in (0, 1, 3)]
    assert stats.chisquare(counts, [2000, 4000, 2000]).pvalue > 1e-3


def test_all_64_variables_are_drawn():
    long = Conjunction(2**64 - 1)
    for distribution, share in [
        (Uniform(64), 0.5),
        (Product(64, (F(4, 5),) * 64), 0.8),
        (balanced(64, long), 0.75),
        (star(64, F(1, 64)), 63 / 64),
    ]:
        shares = TargetSource(long, distribution).sample(4000).matrix().mean(axis=0)
        assert shares == pytest.approx(share, abs=0.035)


def test_a_lottery_is_exact_at_its_edges():
    masses = [F(1, 3), F(1, 2**60), F(1, 6) - F(1, 2**60), F(1, 2)]
    ends = [int(total * 2**64) for total in accumulate(masses)]
    words = [0, *(end + step for end in ends[:-1] for step in (-1, 0)), 2**64 - 1]
    raw = np.array(words, np.uint64).reshape(2, 1, 4)
    drawn = Points(2, tuple(enumerate(masses))).inputs(raw)
    assert drawn.ravel().tolist() == [0, 0, 1, 1, 2, 2, 3, 3]


def test_uniform_stands_in_where_balance_is_impossible():
    for target in (TRUE, FALSE, Conjunction(1, 1), Xor(tuple(map(literal, range(25))))):
        assert balanced(25, target) == Uniform(25)


def test_balanced_examples_depend_on_the_function_and_not_its_spelling():
    padded = And((TERM, Or((literal(0), literal(0, True)))))
    assert list(TargetSource(padded, balanced(5, padded)).sample(50)) == list(
        SOURCES["balanced term"].sample(50)
    )


@pytest.mark.parametrize("name", SOURCES)
def test_prefixes_and_chunks_agree(name, monkeypatch):
    source = noisy(name)
    whole = list(source.sample(300, 130))
    assert list(source.sample(0, 130)) == []
    assert list(source.sample(40, 130)) == whole[:40]
    assert list(source.chunk(130, 250, 20)) == whole[250:270]
    monkeypatch.setattr(sources, "CHUNK", 7)
    assert list(source.sample(300, 130)) == whole


@pytest.mark.parametrize("name", SOURCES)
@pytest.mark.parametrize("held", [1, 100, 10**6])
def test_a_block_drawn_at_once_gives_each_trial_its_own_sample(name, held, monkeypatch):
    monkeypatch.setattr(sources, "HELD_WORDS", held)
    together = list(noisy(name).samples(9, 131))
    assert len(together) == 131
    for trial in (0, 1, 11, 127, 128, 130):
        assert list(together[trial]) == list(noisy(name).sample(9, trial))


def test_noise_flips_its_share_of_labels_and_no_input():
    clean, flipped = (replace(noisy("uniform"), noise=p).sample(8000) for p in (0, F(1, 4)))
    assert (clean.inputs == flipped.inputs).all()
    assert (clean.labels != flipped.labels).mean() == pytest.approx(0.25, abs=0.015)


def test_the_layout_is_as_documented():
    words = np.random.PCG64(np.random.SeedSequence(9, spawn_key=(1, 0))).random_raw(3 * 128)
    drawn = TargetSource(TRUE, Uniform(64), seed=9).sample(3, trial=130)
    assert [x for x, _ in drawn] == words[2::128].tolist()


def fingerprint(name, seed, trial):
    return crc32(repr([tuple(row) for row in noisy(name, seed).sample(300, trial)]).encode())


RUNS = [(0, 0), (7, 5), (2**63 - 1, 999_999)]
PINNED = {
    "uniform": [2399660204, 2341577819, 1020452711],
    "product": [1228973379, 191392926, 3031376016],
    "points": [3441052351, 1215533215, 800642831],
    "star": [4153821746, 2786650355, 1796346560],
    "balanced term": [1496577263, 3980533601, 3049813194],
    "balanced formula": [3522470932, 1561856595, 1456069448],
    "table": [3490105022, 415550095, 793401099],
}


@pytest.mark.parametrize("name", SOURCES)
def test_seeded_examples_never_change(name):
    """Saved setups and worksheets rely on these. Mend the code, never the numbers."""
    assert [fingerprint(name, *run) for run in RUNS] == PINNED[name]
