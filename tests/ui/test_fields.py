import pytest

from pactui.ui.widgets.fields import nudged


@pytest.mark.parametrize(
    ("text", "whole", "down", "up"),
    [
        ("10", True, "9", "11"),
        ("5%", False, "0.02", "0.1"),
        ("1", False, "0.95", "2"),
        ("x1", False, "x1", "x1"),
    ],
)
def test_a_nudge_goes_to_the_next_round_value(text, whole, down, up):
    assert (nudged(text, -1, whole), nudged(text, 1, whole)) == (down, up)
