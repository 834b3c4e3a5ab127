from fractions import Fraction

import pytest

from pactui.errors import InputError
from pactui.notation.families.reading import parse_family
from pactui.topics.vc.notation import parse_member, parse_points, print_points


@pytest.mark.parametrize("text", ["2,3 20,0", "(2, 3), (20, 0)", " 2,3; 20 "])
def test_reads_each_spelling(text):
    points = parse_points(text)
    assert points == parse_points(print_points(points)) == ((2, 3), (20, 0))


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("1,1 a", 4),
        ("1.5.2", 0),
        ("1,1/0", 0),
        ("3 1e99,0", 2),
        ("0,", 0),
        ("--1", 0),
        ("1 (2, 3", 2),
        ("2, 3", 0),
    ],
)
def test_points_at_the_fault(text, position):
    with pytest.raises(InputError) as caught:
        parse_points(text)
    assert caught.value.position == position


def test_points_may_be_negative_fractional_and_far():
    points = parse_points("−1,2.5 (7/2, -1/3) 400")
    assert points == ((-1, 2.5), (3.5, Fraction(-1, 3)), (400, 0))
    assert parse_points(print_points(points)) == points


@pytest.mark.parametrize("text", ["a = -1, b = 7/2", "b=3.5 a=-1", "-1 3.5"])
def test_a_member_is_read_by_name_or_in_order(text):
    assert parse_member(text, parse_family("a <= x <= b")) == {"a": -1, "b": 3.5}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1", "each of a and b"),
        ("a=1 c=2", "not a parameter"),
        ("a=1 a=2", "b too"),
        ("2 1", "out"),
    ],
)
def test_a_bad_member_is_refused(text, why):
    with pytest.raises(InputError, match=why):
        parse_member(text, parse_family("a <= x <= b where a < b"))
