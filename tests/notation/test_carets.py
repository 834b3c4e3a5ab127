from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from pactui.errors import InputError
from pactui.notation.carets import caret_lines


def lines(text, position, width=40):
    return caret_lines(InputError("", text, position), width)


def test_only_the_offending_line_is_shown():
    assert lines("x1 -> 1\nx2 # 0\nelse 1", 11) == ("x2 # 0", "   ^")


def test_a_fault_at_the_end():
    assert lines("x1 &", 4) == ("x1 &", "    ^")


def test_no_position_no_caret():
    assert lines("x1", None) == ("x1", "")


def test_controls_are_made_visible():
    assert lines("\x1b[2J#", 4) == ("␛[2J#", "    ^")


around = st.text("ab天\t", max_size=200)


@given(around, around, st.integers(5, 80))
def test_the_caret_is_under_the_fault_within_the_width(before, after, width):
    line, caret = lines(f"{before}#{after}", len(before), width)
    assert cell_len(line) <= width
    assert caret == " " * cell_len(line[: line.index("#")]) + "^"
