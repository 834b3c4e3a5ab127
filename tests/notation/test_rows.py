import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.notation.rows import parse_input, parse_rows, print_bits, print_example
from pactui.theory import limits
from pactui.theory.sampling.sample import Example


@pytest.mark.parametrize(
    "text",
    [
        "0111:1 1010:0",
        "0111:+, 1010:-",
        "0111 + 1010 −",
        "0111+ 1010-",
        "0111:+1;1010:-1",
        "\ufeff0111 : 1\r\n\r\n1010 : 0\r\n",
        "0111 1\n1010 0",
        "0111,1\n1010,0",
        "0111 -> yes\n1010 -> NO",
        "(0,1,1,1),1 (1,0,1,0),0",
        "(0,1,1,1),1, (1, 0, 1, 0), 0",
        "{((0,1,1,1),1), ((1,0,1,0),0)}",
        "0,1,1,1,1\n1,0,1,0,0",
        "0\t1\t1\t1\t+\n1 0 1 0 : 0",
    ],
)
def test_every_spelling(text):
    sample = parse_rows(text)
    assert (sample.n, list(sample)) == (4, [Example(0b1110, True), Example(0b0101, False)])


def test_blank_text_is_an_empty_sample():
    sample = parse_rows(" \n")
    assert (sample.n, len(sample)) == (0, 0)


@given(st.sampled_from([1, 7, 64, 65, 1024]), st.sampled_from(" \n,;"), st.data())
def test_printed_rows_read_back(n, separator, data):
    rows = st.builds(Example, st.integers(0, 2**n - 1), st.booleans())
    examples = data.draw(st.lists(rows, min_size=1, max_size=5))
    assert list(parse_rows(separator.join(print_example(e, n) for e in examples))) == examples


def test_the_first_character_is_x1():
    assert print_bits(1, 4) == "1000"


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("0110", 4, "no label"),
        ("0110 1010", 4, "no label"),
        ("01:1 0120:1", 7, "'2' is not a bit"),
        ("01:2", 3, "Expected a label"),
        ("01:10", 3, "Expected a label"),
        ("01:1\n011:0", 5, "Row 2 has 3 bits, but row 1 has 2"),
        ("(0,1", 4, "unfinished"),
    ],
)
def test_faults_are_named_and_placed(text, position, words):
    with pytest.raises(InputError, match=words) as caught:
        parse_rows(text)
    assert (caught.value.text, caught.value.position) == (text, position)


def test_limits(monkeypatch):
    with pytest.raises(InputError, match="1,024"):
        parse_rows("0" * 1025 + ":1")
    monkeypatch.setattr(limits, "EXAMPLES", 2)
    with pytest.raises(InputError, match="too many rows"):
        parse_rows("0:1 " * 3)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("110", None),
        ("(1,1,0)", None),
        ("1 1 0", None),
        ("110:1", True),
        ("110 0", False),
        ("1 1 0 1", True),
        ("(1,1,0),0", False),
        (" 110+ ", True),
    ],
)
def test_one_input_with_or_without_a_label(text, label):
    assert parse_input(text, 3) == (0b011, label)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Type 3 bits"),
        ("11", "2 bits, but n is 3"),
        ("1101", "4 bits, but n is 3"),
        ("11:1", "2 bits, but n is 3"),
        ("11 1", "2 bits, but n is 3"),
        ("110:1 111:0", "one example"),
        ("1x0", "not a bit"),
    ],
)
def test_a_bad_input(text, words):
    with pytest.raises(InputError, match=words):
        parse_input(text, 3)
