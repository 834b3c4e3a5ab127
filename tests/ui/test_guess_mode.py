import pytest

from pactui.ui.guess.mode import summary
from tests.driving import tutor

ROWS = "110:1 000:0 100:1"


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (80, 21)])
async def test_it_stays_on_keeps_score_and_sums_up(size):
    async with tutor("conjunctions", rows=ROWS, size=size) as ui:
        await ui.press("g", *"!x1 !x2, x3", "enter")
        assert "1 of 1 right" in ui.text
        await ui.press("enter")
        assert "Example 2 is negative" in ui.text and "▶ 1  1  1  0  +" in ui.text
        assert "[ ] x1   [ ] x2   [ ] ¬x3" in ui.text
        await ui.press("space", "enter", "enter", "right", "space", "enter")
        assert "2 of 3 right" in ui.text and "Enter shows your score" in ui.text
        await ui.press("enter")
        assert "You got 2 of 3 guesses right. You missed question 2." in ui.words
        assert ui.lab.state().guesses == (True, False, True) and not ui.lab.answer_hidden
        await ui.press("left")
        assert "example 2 of 3" in ui.text


@pytest.mark.slow
async def test_a_retyped_answer_is_text_and_answers_no_unseen_question():
    async with tutor("conjunctions", rows=ROWS) as ui:
        await ui.press("g", "enter", *"x2 and q3, negative", "enter")
        assert "Example 2 is negative" in ui.text and ui.lab.guesses == (False,)
        await ui.press(*"x9", "enter")
        assert "“x9” is not on offer" in ui.text and ui.lab.guesses == (False,)
    async with tutor("guarantee") as ui:
        await ui.press("g", "3", "enter", *"70", "enter")
        assert "Type your answer" in ui.text and ui.lab.guesses == (False,)
        await ui.press(*"quit", "enter")
        assert "quit" in ui.text and ui.lab.guesses == (False,)


async def test_the_question_follows_the_lab_and_survives_the_help():
    async with tutor("conjunctions", rows=ROWS) as ui:
        await ui.press("right", "g", "home")
        assert "Example 1 is positive" in ui.text
        await ui.press("?", "escape", "g")
        assert "You are the learner" not in ui.text and not ui.lab.guessing


def test_the_summary():
    assert summary([True]) == "Your one guess was right."
    assert summary([True] * 3) == "All 3 of your guesses were right."
    assert summary([False, False]) == "You got 0 of 2 guesses right."
    assert summary([False, False, True, True]).endswith("1 and 2. The last 2 were all right.")
