from fractions import Fraction
from itertools import islice
from math import prod

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.theory.cancel import Cancelled, stop_when
from pactui.theory.sampling.stream import Dice
from pactui.topics.miller_rabin.theory import (
    Ending,
    Primality,
    census,
    drawn_bases,
    miller_rabin,
    passes_by_lookup,
    passes_by_testing,
    run_round,
    run_rounds,
    split,
)


def passes_by_definition(n, a):
    r = sympy.multiplicity(2, n - 1)
    d = (n - 1) // 2**r
    return pow(a, d, n) == 1 or any(pow(a, 2**s * d, n) == n - 1 for s in range(r))


def test_the_worked_examples():
    assert split(221) == (2, 55)
    assert (run_round(221, 174).chain, run_round(221, 174).witness) == ((47, 220), False)
    assert (run_round(15, 4).chain, run_round(15, 4).witness) == ((4, 1), True)
    assert run_round(15, 4).factors == (3, 5)
    assert run_round(221, 137).chain == (188, 205, 35)
    assert run_round(221, 137).ending is Ending.NEVER_ONE
    assert list(census(221).strong.nonzero()[0]) == [1, 21, 47, 174, 200, 220]


@pytest.mark.parametrize(("n", "liars"), [(91, 18), (703, 162), (1891, 450), (561, 10), (97, 0)])
def test_known_liar_counts(n, liars):
    assert census(n).liars == liars


def test_a_carmichael_number_fools_fermat_for_every_coprime_base():
    assert census(561).fermat_liars == sympy.totient(561) == 320


def test_2047_is_the_least_composite_to_pass_base_2():
    fooled = [n for n in range(5, 2049, 2) if not sympy.isprime(n) and not run_round(n, 2).witness]
    assert fooled == [2047]


@pytest.mark.slow
def test_agrees_with_a_sieve_below_100_000():
    primes = set(sympy.sieve.primerange(100_000))
    for n in range(2, 100_000):
        assert (miller_rabin(n, rounds=8) is not Primality.COMPOSITE) == (n in primes), n


def test_agrees_with_sympy_on_large_random_numbers():
    dice = Dice(1)
    for bits in (64, 100, 256, 400):
        odd = [dice.below(2**bits) | 1 for _ in range(20)]
        primes = [sympy.nextprime(n) for n in odd[:2]]
        for n in [*odd, *primes, prod(primes)]:
            assert (miller_rabin(n, rounds=8) is Primality.PROBABLY_PRIME) == sympy.isprime(n)


@pytest.mark.parametrize("n", [*range(3, 260, 2), 561, 1105, 2047, 40_001])
def test_the_census_equals_brute_force(n):
    found = census(n)
    if n < 3000:
        assert found.strong.tolist() == [a > 0 and passes_by_definition(n, a) for a in range(n)]
    assert found.strong[1:].tolist() == [not run_round(n, a).witness for a in range(1, n)]
    assert found.fermat.tolist() == [pow(a, n - 1, n) == 1 for a in range(n)]
    assert found.prime == sympy.isprime(n)
    assert 4 * found.liars <= n - 1


def test_the_census_is_right_at_the_limit_and_refuses_beyond():
    found = census(10_000_001)  # 11 × 909,091, which by Monier's formula has 2 × 5 × 5 liars
    assert found.liars == 50
    with pytest.raises(InputError, match="limit is 10,000,000"):
        census(10_000_003)


@given(st.integers(2, 5000), st.integers(-(10**6), 10**6))
def test_a_root_of_one_splits_n(half, base):
    n = 2 * half + 1
    if base % n:
        played = run_round(n, base)
        assert played.witness != passes_by_definition(n, base)
        if played.factors:
            assert prod(played.factors) == n and min(played.factors) > 1


@pytest.mark.parametrize(
    ("n", "verdict"),
    [(-7, "neither"), (0, "neither"), (1, "neither"), (2, "prime"), (3, "prime"), (4, "composite")],
)
def test_some_numbers_need_no_base(n, verdict):
    assert miller_rabin(n) == verdict
    assert list(run_rounds(n, [2], 5)) == []


@pytest.mark.parametrize("base", [0, 13, -26])
def test_a_multiple_of_n_is_no_base(base):
    with pytest.raises(InputError, match="every odd prime"):
        run_round(13, base)


def test_given_bases_all_run_and_random_ones_stop_at_a_witness():
    assert [each.base for each in run_rounds(221, [137, 174], 5)] == [137, 174]
    assert [each.witness for each in run_rounds(221, [174], 5)] == [False, True]


def test_bases_come_from_2_to_n_minus_2():
    assert set(islice(drawn_bases(9, 0), 200)) == {2, 3, 4, 5, 6, 7}
    assert max(islice(drawn_bases(2**127 - 1, 0), 20)) > 2**126


def test_both_ways_of_running_trials_agree_with_each_other_and_the_exact_rate():
    found = census(1891)
    *_, quick = passes_by_lookup(found, 3, 300, seed=4)
    *_, slow = passes_by_testing(1891, 3, 300, seed=4)
    assert quick == slow
    *_, many = passes_by_lookup(found, 2, 50_000, seed=4)
    assert found.witness_chance == 1 - Fraction(448, 1888)
    assert many.after[2] / many.trials == pytest.approx((448 / 1888) ** 2, rel=0.06)


def test_long_work_can_be_cancelled():
    with stop_when(lambda: True):
        for work in (lambda: census(1_000_001), lambda: miller_rabin(2**127 - 1)):
            with pytest.raises(Cancelled):
                work()
