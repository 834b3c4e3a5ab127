import pytest

from pactui.ui.widgets.chart import Axis, Guide, Series, chart


@pytest.mark.parametrize(
    ("axis", "middle"), [(Axis(0, 95), "50"), (Axis(1e-5, 1, log=True), "0.01"), (Axis(-1, 1), "0")]
)
def test_the_middle_tick_is_round_and_level_with_its_value(axis, middle):
    lines = chart([Series([(0, float(middle))], marker="●")], 30, 12, y=axis)
    assert [line.plain.split("┤")[0].strip() for line in lines if "●" in line.plain] == [middle]


@pytest.mark.parametrize("points", [[], [(1, 1)], [(0, 0), (1, float("inf"))]])
def test_degenerate_data_still_fills_the_space(points):
    assert len(chart([Series(points)], 30, 9, y=Axis(log=True))) == 9


@pytest.mark.parametrize("lift", [False, True])
@pytest.mark.parametrize("height", [3, 4, 5, 12])
def test_a_guide_never_lies_on_the_row_labelled_zero(height, lift):
    y = Axis(0, 0.5, guides=[Guide(0.01, "ε")], lift=lift)
    lines = [line.plain for line in chart([Series([(0, 0)], marker="●")], 30, height, y=y)]
    assert [line.split("┤")[0].strip() for line in lines if "ε" in line] == ["0.01"]
    assert lines[-2].strip().startswith("0┤●") == (lift and height > 3)


def test_a_guides_label_hides_no_marked_point():
    up = Axis(0, 1, guides=[Guide(0.5, "δ", "muted")])
    lines = chart([Series([(0, 0), (1, 0.5)], marker="●")], 30, 9, y=up)
    assert any(line.plain.endswith("δ●") for line in lines)
