import re

import pytest

from pactui.errors import InputError
from pactui.report.formats import export
from tests.driving import tutor


@pytest.mark.slow
async def test_her_conjunction_meets_erm_on_rows_that_nothing_fits():
    async with tutor("erm") as app:
        assert app.text.count("nothing fits") == 4
        await app.press("a")
        await app.type("x1 | x2")
        assert "no conjunction" in app.words
        await app.press("ctrl+u")
        await app.type("x1 !x3")
        await app.press("enter")
        assert "gets 3 rows wrong. Some conjunction does better" in app.words
        await app.press("right")
        assert re.search(r"▶ x1 ∧ ¬x2 ∧ ¬x3 +2 errors", app.text)
        await app.press(*["left_square_bracket"] * 4)
        assert app.text.count("✓ fits") == 4


async def test_the_workbench_runs_erm_through_noise():
    async with tutor("erm", "stream") as app:
        await app.press("end")
        assert re.search(r"h +x1 ∧ ¬x3 ", app.text)
        assert "0.2 against noisy labels, 0 against the target" in app.words


async def test_the_error_curve_aims_at_the_best_error_plus_eps():
    async with tutor("erm", "stream", noise="0.4", eps="0.3") as app:
        assert re.search(r"0\.7┤.*best \+ ε", app.text)


async def test_a_new_view_lists_its_keys_and_says_when_the_band_is_useless():
    async with tutor("erm") as app:
        await app.press("v", "v")
        assert "too wide to be of use" in app.words
        await app.press("end")
        assert "true(h*) + 2ε is past 1" in app.text
        await app.press("v")
        assert "←→ class  enter pick" in app.text


@pytest.mark.slow
async def test_the_argument_is_stepped_with_this_runs_numbers():
    async with tutor("erm", "band") as app:
        assert "243 conjunctions within ε = 0.175" in app.words
        await app.press("g")
        await app.click_on("h lies in the band")
        assert "✓ Right" in app.words
        await app.press("enter")
        await app.click_on("h* has the least true error")
        assert "✗ Not quite" in app.words
        await app.press("escape", "end")
        assert re.search(r"≤ true\(h\*\) \+ 2ε +0\.610", app.text)
        await app.press("+", "+")
        assert "±ε = 0.0875" in app.words


async def test_true_errors_wait_for_her_pick():
    async with tutor("erm", "nested") as app:
        assert "SRM" not in app.text
        assert "0.570" not in app.text
        await app.press(*["right"] * 4, "enter")
        assert "Your class 4 is as good as any and beats SRM" in app.words
        assert "0.570 over" in app.text and "over: overfits" in app.text
        assert "takes the least bound, at class 3 (true error" in app.words
        await app.press(*["+"] * 6)
        assert "Your class 4 underfits" in app.words
        await app.press("r")
        assert "SRM" not in app.text


async def test_bad_noise_leaves_the_run_as_it_was():
    async with tutor("erm", "nested") as app:
        await app.press(*["tab"] * 4)
        await app.type("7")
        assert "must be from 0 to 1" in app.words
        assert "0.400 0.550" in app.text


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"target": "false", "m": 1},
        {"target": "x1", "noise": 1, "m": 3},
        {"target": "x1", "rows": "01:0 01:1"},
        {"rows": "01:0 01:1", "own": "true"},
    ],
)
async def test_every_view_draws_and_reports_odd_setups(keys):
    async with tutor("erm", **keys) as app:
        for view in ("Stream", "Band", "Classes", "Rows"):
            await app.press("right", "v")
            assert f"[{view}]" in app.text
            assert app.lab.report().blocks


@pytest.mark.slow
async def test_she_guesses_the_least_wrong_conjunction_beside_the_rows():
    async with tutor("erm") as app:
        await app.press("right", "g")
        assert "2 errors" not in app.text and "1101" in app.text
        with pytest.raises(InputError, match="give the answer away"):
            app.lab.report()
        await app.press(*"x1&!x3", "enter")
        assert "✗ Your x1 ∧ ¬x3 gets 3 rows wrong" in app.words
        await app.press("enter", *"x1&!x2&!x3", "enter", "enter")
        assert "You got 1 of 2 guesses right" in app.words


async def test_the_pseudocode_keeps_the_reasons_that_are_asked_for():
    async with tutor("erm", "band") as app:
        await app.press("i", "g")
        assert "▶ 1 h ← the conjunction" in app.words and "is in the band, so" not in app.words
        await app.press("escape", "end")
        assert "▶ 4 h* is in the band" in app.words
        assert "Conclusion: With probability at least 0.95, ERM's true error is within" in app.words


async def test_each_guess_of_a_class_gets_a_fresh_sample():
    async with tutor("erm", "nested") as app:
        assert "0.570" not in export(app.lab.report(), "text")
        await app.press("g", "4", "enter")
        assert "✓ Your class 4 is as good as any" in app.words
        assert "0.570" in export(app.lab.report(), "text")
        await app.press("enter")
        assert "seed 2" in app.text and "SRM" not in app.text
        await app.press("0", "enter")
        assert "✗ Your class 0 underfits" in app.words and "1 of 2 right" in app.words


async def test_no_view_shows_the_true_errors_of_a_mystery():
    async with tutor("erm", mystery=True) as app:
        await app.press("right")
        assert "ERM outputs" in app.words and "True error" not in app.words
        assert "True error" not in export(app.lab.report(), "text")
        await app.press("v")
        for view in ("Band", "Classes"):
            await app.press("v", "end", "enter")
            assert f"[{view}]" in app.text and "would give the mystery away" in app.words
            with pytest.raises(InputError, match="mystery"):
                app.lab.report()


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [{"view": "stuck"}, {"view": "stuck", "mystery": True}, {"view": "stream"}, {"view": "band"}],
)
async def test_a_name_is_not_typeset(keys):
    async with tutor("erm", target='"a_b^2" & wet', **keys) as app:
        await app.press("end")
        for format in ("markdown", "latex"):
            text = export(app.lab.report(), format)
            assert r"a\_b" in text and "a_{b}" not in text
