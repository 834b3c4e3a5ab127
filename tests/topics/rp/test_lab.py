import re

import pytest

from pactui.errors import InputError
from tests.driving import tutor


@pytest.mark.slow
async def test_the_scan_crawls_through_its_worst_case_and_not_through_a_shuffle():
    async with tutor("rp", "worst-case") as app:
        await app.press("right")
        assert "Probe 1 draws cell 18, a blank" in app.words
        await app.press("g", *"1/8", "enter")
        assert "✓ It is (32/64)^3 = 0.125" in app.words
        await app.press("escape", "end")
        assert "Scan: YES after 33 looks" in app.words
        assert "Probes: YES after 3 looks" in app.words
        await app.press("d", "end")
        assert "Scan: YES after 1 look " in app.words
        await app.press("d", "end")
        assert "Scan: NO after 33 looks" in app.words and "Probes: NO after 5 looks" in app.words


async def test_an_export_skips_the_middle_of_a_long_scan():
    async with tutor("rp", "worst-case", cells=10**6) as app:
        rows = app.lab.report().blocks[-1].rows
        assert [row[0] for row in rows[199:]] == ["200", "…", "500001"]
        assert rows[-1][2] == "YES"


@pytest.mark.slow
async def test_the_miss_rate_is_measured_and_can_be_guessed():
    async with tutor("rp", "amplify", repeats=3) as app:
        rate = float(re.search(r"([\d.]+) \(95%", app.words)[1])
        assert rate == pytest.approx(1 / 8, rel=0.05)
        assert "0.125 at t = 3" in app.words and "t = 5 is sufficient" in app.words
        await app.press("g", *str(round(rate * 50_000)), "enter")
        assert "✓" in app.words and "0.0625 at t = 4" in app.words
        await app.press("enter", "7", "enter")
        assert "✗ 7 is beyond the reach of chance" in app.words
        with pytest.raises(InputError, match="guessing"):
            app.lab.report()
        await app.press("escape")
        assert app.lab.report().data["repeats"][0]["exact"] == 0.5


async def test_one_cell_of_each_table_stays_empty():
    async with tutor("rp", "one-sided") as app:
        marked = app.lab.result.marked[0]
        await app.press("g", "down", "down", "enter")
        assert ("✓ It could say either" if marked else "✗ NO, for certain") in app.words
        await app.press("escape", "end")
        rp, co_rp = app.lab.report().data.values()
        assert rp["NO"]["YES"] == co_rp["YES"]["NO"] == 0
        assert rp["YES"]["NO"] == co_rp["NO"]["YES"] == pytest.approx(125, abs=35)
        assert re.search(rf"{rp['YES']['NO']} truth .* YES right bad luck", app.words)


async def test_a_guess_hides_the_chance_and_the_captions_that_answer_it():
    async with tutor("rp", "worst-case", repeats=2) as app:
        assert "with chance ≤ 0.25" in app.words
        await app.press("g")
        assert "next 2 probes" in app.words and "0.25" not in app.words
        assert "probes may repeat a cell" in app.words
    async with tutor("rp", "one-sided") as app:
        await app.press("g")
        assert not re.search("stays empty|bad luck|bound", app.words)
        assert app.lab.report().data["RP"]["YES"] == {"YES": 0, "NO": 0}


async def test_guessing_ends_when_the_probes_have_answered():
    async with tutor("rp", "worst-case", repeats=1) as app:
        await app.press("g", *"1/2", "enter", "enter")
        assert "Your one guess was right." in app.words


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "keys", "line", "conclusion"),
    [
        ("worst-case", {}, "▶ 1 scan", "Both say YES. A scan may need 33 looks"),
        ("worst-case", {"repeats": 1}, "▶ 1 scan", "The probes' NO is wrong"),
        ("amplify", {"trials": 100}, "▶ 3 if all t probes missed", "at most 1 − p = 0.5,"),
        ("one-sided", {}, "▶ [23]", "found one in a blank array in 0."),
    ],
)
async def test_each_view_has_pseudocode_and_a_conclusion(preset, keys, line, conclusion):
    async with tutor("rp", preset, **keys) as app:
        await app.press("i", "end")
        assert re.search(line, app.words)
        assert all(" ".join(code.split()) in app.words for code in app.lab.PSEUDOCODE)
        assert conclusion in app.words


async def test_the_exact_curve_is_not_drawn_while_guessing():
    async with tutor("rp", "amplify", repeats=3, p="0.3", cells=5) as app:
        assert "share finding nothing" in app.words and "bound on that chance" in app.words
        assert app.words.count("exact") == 2
        await app.press("g")
        assert app.words.count("exact") == app.words.count("exact chance of that") == 1
