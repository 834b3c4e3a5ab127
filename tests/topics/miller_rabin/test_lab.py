import json

import pytest

from pactui.report.formats import export
from tests.driving import tutor


async def test_a_pass_turns_out_to_be_a_lie():
    async with tutor("miller-rabin", "liar-then-witness") as app:
        await app.press("right")
        assert "r = 2 and d = 55" in app.words
        await app.press("n")
        assert "a^(2d) −1 ✓ passes" in app.words and "Probably prime, which is no" in app.words
        await app.press("n")
        await app.pilot.resize_terminal(120, 36)
        await app.settle()
        assert "▶ witness: never reaches 1" in app.words
        assert "174 liar" in app.words and "Composite, for certain: 137" in app.words


async def test_guesses_follow_the_chain_to_its_factor():
    async with tutor("miller-rabin", "factor") as app:
        await app.press("g", "enter")
        assert "✗ a^d = 2^35 mod n = 263" in app.words
        await app.press("escape", "right", "right")
        await app.press("g", "enter")
        assert "✓ a^(8d) = 67² mod n = 1" in app.words and "n = 33 × 17" in app.words


async def test_bases_are_picked_or_drawn_and_only_drawn_ones_count():
    async with tutor("miller-rabin", "prime", rounds=2) as app:
        await app.press("a", *"194", "enter")
        assert "every odd prime" in app.words
        await app.press("escape")
        await app.press("a", "5", "enter")
        assert "Round 1. The base is a = 5." in app.words
        await app.press("+", "end")
        assert "4^−3 = 0.01563. That is not the chance that n is composite." in app.words


async def test_typing_a_number_drops_the_old_bases_and_explains_the_odd_cases():
    async with tutor("miller-rabin", "liar-then-witness") as app:
        await app.press("tab")
        for key, words in [
            ("2", "2 is prime"),
            ("9", "Is 29 prime?"),  # the preset's base 174 is a multiple of 29
            ("0", "290 = 2·145 is even"),
            ("slash", "290/"),
            ("3", "not a whole number"),
        ]:
            await app.press(key)
            assert words in app.words


async def test_the_map_shows_every_liar_and_opens_a_chain():
    async with tutor("miller-rabin", "carmichael", n="221") as app:
        assert app.words.count("●") == 6 + 16 + 2  # and one in each legend
        assert "2.73% (6 of 220)" in app.words and "7.27% (16 of 220)" in app.words
        await app.press("n", "n", "n")
        assert "Base 174 has the chain 47, −1" in app.words
        await app.press("enter")
        assert "Rounds" in app.words
        assert app.lab.setup.base == (174,)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("view", "n", "words"),
    [
        ("bases", "97", "97 is prime, and no base is a liar"),
        ("bases", "2^61-1", "too many bases"),
        ("bases", "-7", "neither prime nor composite"),
        ("trials", "1891", "the exact rate is (448/1888)^t"),
        ("trials", "97", "n is prime, so it passed in 200 of 200 trials"),
        ("trials", "2^61-1", "so it is probably prime"),
        ("trials", "2^67-1", "n is composite. At t = 5, 0 of 200"),
        ("trials", "10", "is even"),
    ],
)
async def test_each_kind_of_number_gets_its_own_words(view, n, words):
    async with tutor("miller-rabin", "prime", view=view, n=n, trials=200) as app:
        assert words in app.words


@pytest.mark.slow
async def test_a_huge_number_keeps_the_keys_live_and_can_be_cancelled():
    async with tutor("miller-rabin", "mersenne", rounds=1) as app:
        app.lab.change({"rounds": 1000})
        await app.pilot.press("right")  # the driver's own press would wait for all the rounds
        assert app.lab.job.busy
        assert "n − 1 = 2^1·737989…885503" in app.words
        await app.press("escape")
        assert not app.lab.job.busy and len(app.lab.rounds) < 1000
        report = app.lab.report()
        assert str(2**2203 - 1) in export(report, "text")
        assert json.loads(export(report, "json"))["verdict"] == "probably prime"


async def test_the_pseudocode_follows_the_chain_to_its_conclusion():
    async with tutor("miller-rabin", "liar-then-witness") as app:
        assert "random bases 0" in app.words
        await app.press("i")
        for line in ("1 write", "2 for each base", "3 x ← a^d", "4 up to r times"):
            await app.press("right")
            assert f"▶ {line}" in app.words
        await app.press("end")
        assert "▶ 5 if n did not pass" in app.words and "a^(n−1) 35 ✗ witness" in app.words
        assert "Conclusion: 221 is composite" in app.words


@pytest.mark.parametrize(
    ("view", "n", "line", "words"),
    [
        ("chain", "97", "6 if no base", "No base convicted 97"),
        ("trials", "97", "3 if none", "A prime passes every round"),
        ("trials", "91", "3 if none", "fooled is at most 0.0009766"),
    ],
)
async def test_a_finished_run_concludes(view, n, line, words):
    async with tutor("miller-rabin", "prime", view=view, n=n, trials=200) as app:
        await app.press("i", "end")
        assert f"▶ {line}" in app.words and words in app.words


@pytest.mark.slow
async def test_guessing_hides_the_rounds_to_come():
    async with tutor("miller-rabin", "liar-then-witness") as app:
        await app.press("n", "g")
        assert "starts at a^d mod n = 188" in app.words and "of 8" not in app.words
        assert [played["base"] for played in app.lab.report().data["rounds"]] == [174]
