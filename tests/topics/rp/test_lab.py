import re

import pytest

from tests.driving import tutor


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


async def test_the_miss_rate_is_measured_and_can_be_guessed():
    async with tutor("rp", "amplify", repeats=3) as app:
        rate = float(re.search(r"([\d.]+) \(95%", app.words)[1])
        assert rate == pytest.approx(1 / 8, rel=0.05)
        assert "0.125 at t = 3" in app.words and "t = 5 is sufficient" in app.words
        await app.press("g", *str(round(rate * 50_000)), "enter")
        assert "✓" in app.words and "0.0625 at t = 4" in app.words
        await app.press("enter", "7", "enter")
        assert "✗ 7 is beyond the reach of chance" in app.words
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
