import pytest

from pactui.report.formats import export
from tests.driving import tutor


@pytest.mark.slow
async def test_points_are_placed_and_removed_by_keys():
    async with tutor("vc") as user:
        assert "VC dimension is at least 3" in user.words
        assert "gives it: 5x + 6y ≤ 65." in user.words
        assert "░" in user.text and "+ is shaded" in user.text
        assert "is the most points that can be labelled in every way." in user.words
        await user.press("a", "space")
        assert "space adds, x removes, esc ends" in user.text and "shaded" not in user.text
        assert "record: 3 shattered" in user.text
        assert "14 of 16 possible" in user.text
        assert "D lies inside the triangle of A, B and C" in user.words
        await user.press("space", "escape", "home", "j", "8", "enter")
        assert "2±" in user.text
        await user.press("a", "x", "x", "escape", "right")
        assert "8 of 8 possible" in user.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_click_removes_a_point_and_another_puts_it_back(size):
    async with tutor("vc", size=size) as user:
        row, line = next(pair for pair in enumerate(user.text.split("\n")) if "C−" in pair[1])
        for points in ("5,2 15,3", "5,2 15,3 9,8"):
            await user.pilot.click(offset=(line.index("C−") + 1, row))
            await user.settle()
            assert user.lab.setup.points == points


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "keys", "reason"),
    [
        ("square", {}, "the segment between A and C crosses that between B and D"),
        ("collinear", {}, "B lies on the segment between A and C"),
        ("fifth", {}, "also holds E"),
        ("thresholds", {}, "holds A also holds B, which lies to its right"),
        ("intervals", {"points": "3 3"}, "A and B are at the same place"),
        ("two-intervals", {"points": "1 2 3 4 5"}, "B and D cut A, C and E apart"),
    ],
)
async def test_an_impossible_labelling_is_explained(preset, keys, reason):
    async with tutor("vc", preset, **keys) as user:
        assert reason in user.words
        assert "░" not in user.text
        assert "impossible" in export(user.lab.report(), "csv")


async def test_the_dimension_is_guessed_for_the_chosen_family():
    async with tutor("vc", points="") as user:
        await user.press("l", "down", "enter", "g", "1", "enter")
        assert "✗ It is higher" in user.words
        await user.press("2", "enter")
        assert "✓ Some set of 2 is shattered" in user.words


async def test_a_thirteenth_point_is_refused():
    async with tutor("vc", points=" ".join(f"{i},{i * i % 11}" for i in range(12))) as user:
        await user.press("a", "space")
        assert user.notices == ["points: That needs 13 points to shatter; the limit is 12."]


async def test_growth_stands_beside_sauers_bound():
    async with tutor("vc", "growth") as user:
        assert "4 14 14 15 16" in user.words
        assert "caps any class of dimension 3, and grows only like m^3." in user.words
        await user.press("right", "g", *"834", "enter")
        assert "✓ Sauer's bound, Σ C(17,i)" in user.words


@pytest.mark.slow
async def test_a_rectangle_is_learned_and_its_m_measured():
    async with tutor("vc", "rectangle") as user:
        assert f"measured 2,000 runs {user.lab.result.sizes.measured}" in user.words
        assert "VC bound, d = 4 1,920" in user.words and "Mitchell's 2,461" in user.words
        assert "Mass is the chance of landing inside." in user.words
        await user.press("n")
        assert "h grows just enough" in user.words
        await user.press("left", "g", "down", "down", "enter")
        assert "✓" in user.text
        await user.press("escape")
        for place in ((5, 6), (30, 15)):
            await user.pilot.click(offset=place)
        await user.settle()
        assert user.lab.setup.text("left") == "0.09"
        assert "true error" in export(user.lab.report(), "latex")


@pytest.mark.slow
async def test_guessing_hides_which_labellings_are_possible():
    async with tutor("vc", "square") as user:
        await user.press("g")
        for _ in range(4):
            assert not {"✓", "✗", "░"} & set(user.text)
            assert "14 of 16" not in user.text
            assert "[A" not in user.text
            crossing = "+ − + −?" in user.words or "− + − +?" in user.words
            await user.press(*(["right"] if crossing else []), "enter", "enter")
        assert "4 of 4 right" in user.text
        assert "largest set that half-planes shatter" in user.words


async def test_the_pseudocode_follows_and_the_run_concludes():
    async with tutor("vc", "square") as user:
        await user.press("i")
        assert "▶ 3 if no member can" in user.words
        await user.press("right")
        assert "▶ 2 if some member gives it" in user.words
        await user.press("end")
        assert "▶ 4 the points are shattered if" in user.words
        assert "Conclusion: these points miss 2 labellings" in user.words
