import pytest

from tests.driving import tutor

INTERVALS = "a <= x <= b for a, b, x in 1..6"


async def test_the_survivors_shrink_between_their_boundaries():
    keys = {"learner": "version-space", "class": "conjunction"}
    async with tutor("halving", rows="1100:1 1101:1 0111:0 1010:0", **keys) as user:
        assert "S false" in user.text and "G true" in user.text
        await user.press("right", "right", "right", "right")
        assert "Version space: 5 of 82" in user.text
        assert "S x1 ∧ x2 ∧ ¬x3" in user.text
        await user.press("enter")
        assert "Most general:" in user.text and "Every survivor:" in user.text


async def test_guessing_asks_whether_any_survivor_goes():
    keys = {"learner": "version-space", "class": "conjunction"}
    async with tutor("halving", rows="1100:1 1101:1", **keys) as user:
        await user.press("g")
        assert "Will any survivor go? Test it on S." in user.words
        await user.press("right", "enter")
        assert "✓" in user.text


@pytest.mark.slow
async def test_a_family_takes_its_own_points_targets_and_guesses():
    async with tutor("halving", learner="version-space", family=INTERVALS) as user:
        assert "Target hidden" in user.text and "6 inputs" in user.text
        await user.press("t")
        await user.type("a = 2, b = 4")
        await user.press("enter", "a", "3", "enter")
        assert "S a = 3, b = 3" in user.text
        await user.press("c")
        await user.type("1 < x < 5")
        await user.press("enter")
        assert "same function as the target" in user.words
        await user.press("d")
        await user.type("2:1 3:0 4:1")
        await user.press("enter", "end", "w")
        assert "decision list" not in user.words and "ERM" in user.words


async def test_erm_names_the_best_of_any_class():
    async with tutor("erm", target="x1 xor x2", noise="0.1", **{"class": "parity"}) as user:
        assert "least wrong of 4 hypotheses" in user.text
        assert "best x1 xor x2" in user.text


async def test_the_memoriser_stores_and_recalls():
    async with tutor("erm", learner="memoriser", rows="01:1 11:0 01:1") as user:
        await user.press("right")
        assert "a wrong guess" in user.words and "01 → 1" in user.text
        await user.press("right")
        assert "Memory: 2 inputs of 4" in user.text


async def test_values_given_over_a_preset_choose_their_class():
    async with tutor("halving", "typed", values="3,2", target="a1=2") as user:
        assert "Version space: 13 of 13" in user.text


async def test_a_familys_points_show_where_the_survivors_disagree():
    async with tutor(
        "halving", learner="version-space", family=INTERVALS, rows="2:1 4:1 6:0"
    ) as user:
        await user.press("end")
        assert "? + ● + ? −" in user.text
