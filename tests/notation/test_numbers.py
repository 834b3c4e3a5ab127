from decimal import Decimal
from fractions import Fraction
from math import comb, factorial, inf

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.notation.numbers import (
    parse_count,
    parse_ln_size,
    parse_number,
    parse_probability,
    print_number,
    show_number,
)


@pytest.mark.parametrize(
    "text",
    ["0.05", ".05", "5%", "1/20", "5e-2", "0,05", "5E−2", r"$\frac{1}{20}$", "5×10⁻²", r"5\%"],
)
def test_spellings_of_a_probability(text):
    assert parse_probability(text) == Fraction(1, 20)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("460,000", 460_000),
        ("1e6", 10**6),
        ("1 E 6", 10**6),
        ("223 937", 223_937),
        ("1\u202f000\u202f000", 10**6),
        (r"223\,937", 223_937),
        ("log2(1 024)", 10),
        ("gcd(1260,1893)", 3),
        (r"\gcd(1261 - 1, 1893)", 3),
        ("11 choose 3", 165),
        ("1 + 11 choose 1 + 11C2", 67),
        (r"{10 + 1 \choose 3}", 165),
        ("nCr(11,3) - choose(11,3)", 0),
        ("174^55 mod 221", 47),
        (r"-1 \bmod 221", 220),
        (r"\left\lceil 173.78 \right\rceil", 174),
        ("⌊12.9⌋ · ½", 6),
        ("3^10", 3**10),
        ("3**10", 3**10),
        ("2^{2^3}", 256),
        ("2^3^2", 512),
        ("-2^2+5", 1),
        ("201!", factorial(201)),
        ("C(10,3)", 120),
        ("C(200,100)", comb(200, 100)),
        ("C(2,3)", 0),
        (r"\binom{5}{2}", 10),
        ("2(3+4)", 14),
        ("ceil(lg 8)", 3),
        (r"\log_2(1024)", 10),
        (r"\log_{4} 64 + log_0.5(1/8) + log_{10}(100)", 8),
        ("factorial(4)(3)2^2", 288),
        ("ceil(sqrt(2)^2)", 2),
        ("floor(LN(e^3))", 3),
        ("ceil((10 ln 3 + ln(1/0.02))/0.1)", 149),
        ("2^4096 - 1", 2**4096 - 1),
        ("100000!/99999!", 100_000),
    ],
    ids=lambda value: str(value)[:20],
)
def test_counts(text, value):
    assert parse_count(text) == value


@pytest.mark.parametrize("text", ["1 e-2", "1E-2", "1 E -2", "1e -2", "1e–2", "1,0 e−2", "1.e-2"])
def test_a_spaced_or_capital_exponent_is_an_exponent(text):
    assert parse_probability(text) == parse_number(text) == Fraction(1, 100)


def test_eulers_number_still_multiplies():
    assert (
        float(parse_number("2e^-3"))
        == float(parse_number("2 e^(-3)"))
        == pytest.approx(0.0995741367)
    )
    assert float(parse_number("1*e - 2")) == pytest.approx(0.718282)


def test_variables_stand_side_by_side():
    assert parse_number("3^(nk) + 2n", {"n": 3, "k": 2}) == 3**6 + 6


def test_commas():
    assert parse_probability("0,050") == parse_number("0,050") == Fraction(1, 20)
    assert parse_number("1,490") == 1490
    assert parse_count("C(101,100)") == 101


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("3^201*201!", lambda: mpmath.log(3**201 * factorial(201))),
        ("2^(2^n)", lambda: 2**10_000 * mpmath.log(2)),
        ("2^(3^n)", lambda: 3**10_000 * mpmath.log(2)),
        ("1501!", lambda: mpmath.loggamma(1502)),
        ("(10^30)!", lambda: mpmath.loggamma(10**30 + 1)),
        ("C(10^6,10^5)", lambda: mpmath.log(mpmath.binomial(10**6, 10**5))),
        ("3^n+3^n", lambda: mpmath.log(2 * 3**10_000)),
        ("1e999999999", lambda: 999_999_999 * mpmath.log(10)),
        ("sqrt(2)pi", lambda: mpmath.log(mpmath.sqrt(2) * mpmath.pi)),
    ],
)
def test_the_logarithm_of_a_size_has_150_digits(text, oracle):
    with mpmath.workdps(200):
        found = mpmath.mpf(str(parse_ln_size(text, {"n": 10_000})))
        assert abs(found / oracle() - 1) < mpmath.mpf("1e-149")


@pytest.mark.parametrize(
    ("read", "text", "position", "words"),
    [
        (parse_number, "", 0, "Expected a number"),
        (parse_number, "2*log(3)", 2, "bare log"),
        (parse_number, "log_{1}(3)", 0, "zero"),
        (parse_number, r"\sum 3", 0, "term by term"),
        (parse_number, "1/2(3)", 3, "ambiguous"),
        (parse_number, "3^4!", 3, "ambiguous"),
        (parse_number, "3!!", 2, "ambiguous"),
        (parse_number, "1/(2-2)", 1, "zero"),
        (parse_number, "0^-1", 1, "zero"),
        (parse_number, "ln(0)", 0, "positive"),
        (parse_number, "sqrt(-1)", 0, "negative"),
        (parse_number, "2.5!", 3, "whole"),
        (parse_number, "2^n", 2, "no value"),
        (parse_number, "nan", 0, "not a number"),
        (parse_number, "1 2", 2, "operator"),
        (parse_number, "1 2345", 2, "operator"),
        (parse_number, "1 e - 2", 1, "exponent?"),
        (parse_number, "1e(-2)", 1, "exponent?"),
        (parse_number, "1E^-2", 1, "exponent?"),
        (parse_number, "e-2", 0, "exponent?"),
        (parse_number, "1½", 1, "mixed number"),
        (parse_number, "5 mod 0", 2, "zero"),
        (parse_number, "gcd(1.5,3)", 0, "whole"),
        (parse_number, "(1+2", 0, "never closed"),
        (parse_number, "ln(1,000)", 4, "comma separates"),
        (parse_number, "C(3)", 3, "second number"),
        (parse_number, "9^9^9^9", 1, "too large"),
        (parse_number, "1e999999999", 0, "too large"),
        (parse_number, "1e-999999999", 0, "too small"),
        (parse_number, "100000!", 0, "too large"),
        (parse_number, "9" * 5000, 0, "too large"),
        (parse_number, "(9^9^9+1)-9^9^9", 9, "too close"),
        (parse_number, "(" * 5000, 100, "limit is 100"),
        (parse_number, "2^" * 4000 + "2", 201, "limit is 100"),
        (parse_number, "ln(" * 3000, 302, "limit is 100"),
        (parse_count, "0,05", 1, "thousands"),
        (parse_count, "2.5", 0, "whole"),
        (parse_count, "-1", 0, "negative"),
        (parse_probability, "95", 0, "write 95%"),
        (parse_probability, "-0.1", 0, "from 0 to 1"),
        (parse_probability, "0,1,2", 1, "decimal mark"),
        (parse_ln_size, "0", 0, "at least 1"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_faults_are_named_and_placed(read, text, position, words):
    with pytest.raises(InputError) as caught:
        read(text)
    assert (caught.value.text, caught.value.position) == (text, position)
    assert words in caught.value.message


atoms = st.sampled_from(["0", "1", "-1", "0.5", "9", "1e-9999", "9^9^9", "10^3000", "1e999999999"])
FORMS = ["({})^({})", "({})/({})", "({})-({})", "C({},{})", "({})!*({})", "ceil({})+ln({})"]
expressions = st.recursive(
    atoms, lambda parts: st.builds(str.format, st.sampled_from(FORMS), parts, parts), max_leaves=5
)


@given(expressions | st.text("019.,e^!%()-/C√ ", max_size=8))
def test_any_text_gives_a_number_or_a_placed_fault(text):
    try:
        assert parse_ln_size(text) >= 0
    except InputError as error:
        assert 0 <= error.position <= len(text)


@given(st.fractions() | st.decimals(allow_nan=False, allow_infinity=False).map(Fraction))
def test_printed_numbers_read_back(x):
    assert parse_number(print_number(x)) == x


def test_printing_prefers_decimals():
    texts = ["0.05", "1/3", "1e-12", "100", "-12.5"]
    assert [print_number(Fraction(text)) for text in texts] == texts


@pytest.mark.parametrize(
    ("x", "shown"),
    [
        (0.125, "0.125"),
        (Fraction(2, 3), "0.6667"),
        (np.float64(0.1), "0.1"),
        (np.int64(1490), "1490"),
        (218_610, "218,610"),
        (-0.0, "0"),
        (100.0, "100"),
        (0.99999, "0.99999"),
        (1 - 2**-53, "1"),
        (1.23456e-7, "1.235e-7"),
        (Decimal("1.5e3012"), "1.5e+3012"),
        (inf, "∞"),
    ],
)
def test_shown_numbers(x, shown):
    assert show_number(x) == shown
