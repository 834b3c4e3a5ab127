import pytest

from pactui.errors import InputError
from pactui.topics.vc.notation import parse_points, print_points


@pytest.mark.parametrize("text", ["2,3 20,0", "(2, 3), (20, 0)", " 2,3; 20 "])
def test_reads_each_spelling(text):
    points = parse_points(text)
    assert points == parse_points(print_points(points)) == ((2, 3), (20, 0))


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("1,1 a", 4),
        ("1.5,2", 0),
        ("1,25.5", 0),
        ("3 21,0", 2),
        ("0,11", 0),
        ("-1", 0),
        ("1,2,3", 0),
        ("2, 3", 0),
    ],
)
def test_points_at_the_fault(text, position):
    with pytest.raises(InputError) as caught:
        parse_points(text)
    assert caught.value.position == position
