import pytest

from pactui.course.catalogue import find_topic
from pactui.course.presets import presets
from pactui.errors import InputError
from tests.driving import tutor


async def test_samples_pile_up_beside_the_exact_tail_and_the_bound():
    async with tutor("hoeffding") as screen:
        await screen.press("right")
        assert "On sample 2, h gets" in screen.words
        await screen.press("end")
        assert "5,000 of 5,000 samples" in screen.words
        assert "0.02139" in screen.text
        assert "2·e^(−2ε²m) = 0.2707" in screen.words


async def test_a_vacuous_bound_says_so():
    async with tutor("hoeffding", "vacuous") as screen:
        await screen.press("end")
        assert "1.637 (vacuous)" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("guess", "judged"), [("0.34", "✓ You said 0.34: right"), ("0.5", "too high")]
)
async def test_predict_break_and_mend(guess, judged):
    async with tutor("hoeffding", "best-of-many") as screen:
        await screen.press("g", *guess, "enter")
        assert judged in screen.words
        await screen.press("escape")
        assert "0.02222 ✗ broken" in screen.text
        await screen.press("right")
        assert "0.05 ✓ holds" in screen.text
        assert "= 0.2302" in screen.words


async def test_the_test_set_calculator():
    async with tutor("hoeffding", "test-set") as screen:
        assert "Hoeffding 0.1224" in screen.words
        assert "Clopper-Pearson 0.02951" in screen.words
        assert "Clopper-Pearson's exact limit is 0.02951" in screen.words
        assert "if h was fixed before the test." in screen.words
        await screen.press("left", "right")
        assert "Hoeffding 0.1324" in screen.words
        await screen.press("tab", *"500")
        assert "mistakes must be at most m = 100, not 500" in screen.words


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"error": 0, "m": 1, "samples": 1},
        {"error": 1, "m": 10**6, "eps": "1e-30", "delta": "1e-400", "samples": 200},
    ],
)
async def test_extreme_setups_show_in_every_view(keys):
    async with tutor("hoeffding", **keys) as screen:
        for title in ("one fixed h", "the best of", "The upper limit"):
            await screen.press("end")
            assert title in screen.text
            await screen.press("v")


@pytest.mark.slow
@pytest.mark.parametrize("preset", presets(find_topic("hoeffding")), ids=lambda preset: preset.id)
async def test_every_preset_exports_and_survives_a_tiny_screen(preset):
    async with tutor("hoeffding", preset.id, size=(20, 8)) as screen:
        await screen.press("end")
        assert len(screen.lab.report().blocks[-1].rows) == 2


async def test_a_prediction_is_asked_with_no_histogram_bound_or_export():
    async with tutor("hoeffding", "best-of-many") as screen:
        await screen.press("g")
        assert "997 more to score" in screen.words
        assert "█" not in screen.text and "bound for one" not in screen.text
        with pytest.raises(InputError, match="give the answer away"):
            screen.lab.report()
        await screen.press(*"0.3", "enter")
        assert "█" in screen.text


@pytest.mark.parametrize(
    ("preset", "first", "last", "conclusion"),
    [
        ("fixed", "2 for each sample", "3 count", "on 100 examples is within 0.136 of"),
        ("best-of-many", "1 score each", "3 allow", "promised from 0.136 to 0.23:"),
    ],
)
async def test_pseudocode_and_conclusion(preset, first, last, conclusion):
    async with tutor("hoeffding", preset) as screen:
        await screen.press("i")
        assert f"▶ {first}" in screen.words and "Conclusion" not in screen.words
        await screen.press("end")
        assert f"▶ {last}" in screen.words and conclusion in screen.words


@pytest.mark.slow
async def test_the_question_about_one_hypothesis_is_in_the_singular():
    async with tutor("hoeffding", "best-of-many") as screen:
        await screen.press("tab", "1", "enter")
        assert "You score one hypothesis, of true error" in screen.words
