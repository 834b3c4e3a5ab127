import pytest

from pactui.report.formats import export
from tests.driving import tutor


async def test_the_proof_advances_with_the_race():
    async with tutor("guarantee") as user:
        assert "▶ h is bad" in user.text
        await user.press("right")
        assert "▶ h survives 1 draw" in user.text
        await user.press("n", "n")
        assert "▶ m draws" in user.text
        assert user.text.count("●") - 1 == user.lab.race.step(3).alive  # one is in the legend
        await user.press("j", *"60", "enter")
        assert "▶ some h survives" in user.text
        await user.press("end")
        assert "83 draws are sufficient" in user.words


async def test_the_tight_race_sets_the_exact_size_beside_the_bound():
    async with tutor("guarantee", "tight") as user:
        assert "how many of each 3 are alive" in user.text and "●" not in user.text
        await user.press("end")
        assert "991 draws are sufficient" in user.words
        assert "982 are necessary" in user.words
        assert "991" in export(user.lab.report(), "markdown")


async def test_the_unlucky_preset_outlives_the_bound():
    async with tutor("guarantee", "unlucky") as user:
        await user.press("j", *"83", "enter")
        assert "Unlucky: 1 outlived the bound" in user.words


@pytest.mark.slow
@pytest.mark.parametrize(("guess", "mark"), [("70", "✓"), ("0", "✗")])
async def test_survivors_are_guessed(guess, mark):
    async with tutor("guarantee", size=(80, 20)) as user:  # the room that a solved task leaves
        await user.press("g", *guess, "enter")
        assert f"{mark} Expect 200·(1 − 0.1001)^10 = 69.7" in user.words
        assert "draw 10 of" in user.text and "Too small" not in user.text


@pytest.mark.slow
async def test_a_hypothesis_that_is_not_bad_is_refused():
    async with tutor("guarantee") as user:
        await user.press(*["tab"] * 4)
        await user.type(".1")
        assert "must be above ε" in user.words


async def test_a_bound_above_one_is_said_to_promise_nothing():
    async with tutor("guarantee") as user:
        await user.press("right", "right", "right")
        assert "No promise yet." in user.text
        assert "below 148, which says nothing yet: no chance is above 1." in user.words
        await user.press("end")
        assert "Proved: ≤ 0.0497." in user.text


async def test_the_pseudocode_and_the_conclusion_follow_an_unlucky_race():
    async with tutor("guarantee", "unlucky") as user:
        await user.press("i", "right")
        assert "▶ 2 for each of m" in user.words and "m = 83" in user.text
        await user.press("j", *"83", "enter")
        assert "▶ 3 if one is left" in user.words and "Conclusion" not in user.text
        await user.press("end")
        assert "▶ 4 if none is left" in user.words
        assert "This race was such an exception." in user.words
