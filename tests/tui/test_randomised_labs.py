"""The labs of the topics rp and miller-rabin."""

import json
import re
from contextlib import asynccontextmanager

import pytest

from pactui.course.catalogue import find_topic
from pactui.course.presets import find_preset, presets
from pactui.explain.export import export
from pactui.tui.app import Tutor
from pactui.tui.widgets.panel import Panel


class Session:
    def __init__(self, pilot):
        self.pilot, self.press = pilot, pilot.press

    @property
    def lab(self):
        return self.pilot.app.screen.lab

    @property
    def text(self):
        panels = self.pilot.app.screen.query(Panel)
        lines = [str(each.border_title or "") for each in panels]
        lines += [each.render_line(y).text for each in panels for y in range(each.size.height)]
        return " ".join(" ".join(lines).split())

    async def until(self, condition):
        for _ in range(3000):
            await self.pilot.pause(0.02)
            if condition():
                return
        raise AssertionError(self.text)

    async def settle(self):
        await self.until(lambda: not self.lab.job.busy)

    async def answer(self, key, *keys):
        await self.press(key, *keys, "enter")
        await self.until(lambda: hasattr(self.pilot.app.screen, "lab"))


@asynccontextmanager
async def opened(topic, preset, wait=True, **keys):
    topic = find_topic(topic)
    setup = find_preset(topic, preset).setup.overridden(keys)
    async with Tutor(topic, setup).run_test(size=(80, 24)) as pilot:
        session = Session(pilot)
        await session.until(lambda: getattr(pilot.app.focused, "setup", None))
        if wait:
            await session.settle()
        yield session


async def test_the_scan_crawls_through_its_worst_case_and_not_through_a_shuffle():
    async with opened("rp", "worst-case") as user:
        await user.press("right")
        assert "Probe 1 draws cell 18, a blank" in user.text
        await user.answer("g", *"1/8")
        assert "✓ It is (32/64)^3 = 0.125" in user.text
        await user.press("end")
        assert "Scan: YES after 33 looks" in user.text
        assert "Probes: YES after 3 looks" in user.text
        await user.press("d", "end")
        assert "Scan: YES after 1 look " in user.text
        await user.press("d", "end")
        assert "Scan: NO after 33 looks Probes: NO after 5 looks" in user.text


async def test_the_miss_rate_is_measured_and_can_be_guessed():
    async with opened("rp", "amplify", repeats=3) as user:
        rate = float(re.search(r"([\d.]+) \(95%", user.text)[1])
        assert rate == pytest.approx(1 / 8, rel=0.05)
        assert "0.125 at t = 3" in user.text and "t = 5 is sufficient" in user.text
        await user.answer("g", *str(round(rate * 50_000)))
        assert "✓" in user.text and "0.0625 at t = 4" in user.text
        await user.answer("g", "7")
        assert "✗ 7 is beyond the reach of chance" in user.text
        assert user.lab.report().data["repeats"][0]["exact"] == 0.5


async def test_one_cell_of_each_table_stays_empty():
    async with opened("rp", "one-sided") as user:
        marked = user.lab.decisions.marked[0]
        await user.answer("g", "down", "down")
        assert ("✓ It could say either" if marked else "✗ NO, for certain") in user.text
        await user.press("end")
        rp, co_rp = user.lab.report().data.values()
        assert rp["NO"]["YES"] == co_rp["YES"]["NO"] == 0
        assert rp["YES"]["NO"] == co_rp["NO"]["YES"] == pytest.approx(125, abs=35)
        assert re.search(rf"{rp['YES']['NO']} │ YES │ right │ bad luck", user.text)


async def test_a_pass_turns_out_to_be_a_lie():
    async with opened("miller-rabin", "liar-then-witness") as user:
        await user.press("right")
        assert "r = 2 and d = 55" in user.text
        await user.press("n")
        assert "a^(2d) −1 ✓ passes" in user.text and "Probably prime, which is no" in user.text
        await user.press("n")
        assert "174 liar" in user.text and "Composite, for certain: 137" in user.text


async def test_guesses_follow_the_chain_to_its_factor():
    async with opened("miller-rabin", "factor") as user:
        await user.answer("g")
        assert "✗ a^d = 2^35 mod n = 263" in user.text
        await user.press("right", "right")
        await user.answer("g")
        assert "✓ a^(8d) = 67² mod n = 1" in user.text and "n = 33 × 17" in user.text


async def test_bases_are_picked_or_drawn_and_only_drawn_ones_count():
    async with opened("miller-rabin", "prime", rounds=2) as user:
        await user.press("a", *"194", "enter")
        await user.until(lambda: "every odd prime" in user.text)
        await user.press("escape")
        await user.answer("a", "5")
        assert "Round 1. The base is a = 5." in user.text
        await user.press("d", "end")
        assert "4^−3 = 0.01563. That is not the chance that n is composite." in user.text


async def test_typing_a_number_drops_the_old_bases_and_explains_the_odd_cases():
    async with opened("miller-rabin", "liar-then-witness") as user:
        await user.press("tab")
        for key, words in [
            ("2", "2 is prime"),
            ("9", "Is 29 prime?"),  # the preset's base 174 is a multiple of 29
            ("0", "290 = 2·145 is even"),
            ("slash", "290/"),
            ("3", "not a whole number"),
        ]:
            await user.press(key)
            await user.until(lambda words=words: words in user.text)


async def test_the_map_shows_every_liar_and_opens_a_chain():
    async with opened("miller-rabin", "carmichael", n="221") as user:
        assert user.text.count("●") == 6 + 16 + 2  # and one in each legend
        assert "2.73% (6 of 220)" in user.text and "7.27% (16 of 220)" in user.text
        await user.press("n", "n", "n")
        assert "Base 174 has the chain 47, −1" in user.text
        await user.press("enter")
        await user.until(lambda: "Rounds" in user.text)
        assert user.lab.setup.base == (174,)


@pytest.mark.parametrize(
    ("view", "n", "words"),
    [
        ("bases", "97", "97 is prime, and no base is a liar"),
        ("bases", "2^61-1", "too many bases"),
        ("bases", "-7", "neither prime nor composite"),
        ("trials", "1891", "the exact rate is (448/1888)^t"),
        ("trials", "97", "n is prime, so it passed in 200 of 200 trials"),
        ("trials", "2^61-1", "so it is probably prime"),
        ("trials", "2^67-1", "n is composite, yet 0 of 200"),
        ("trials", "10", "is even"),
    ],
)
async def test_each_kind_of_number_gets_its_own_words(view, n, words):
    async with opened("miller-rabin", "prime", view=view, n=n, trials=200) as user:
        assert words in user.text


async def test_a_huge_number_keeps_the_keys_live_and_can_be_cancelled():
    async with opened("miller-rabin", "mersenne", wait=False, rounds=1000) as user:
        await user.press("right")
        assert "n − 1 = 2^1·737989…885503" in user.text
        await user.until(lambda: user.lab.rounds)
        await user.press("escape")
        assert not user.lab.job.busy and len(user.lab.rounds) < 1000
        report = user.lab.report()
        assert str(2**2203 - 1) in export(report, "text")
        assert json.loads(export(report, "json"))["verdict"] == "probably prime"


@pytest.mark.parametrize("topic", ["rp", "miller-rabin"])
async def test_every_view_survives_any_size(topic):
    async with opened(topic, presets(find_topic(topic))[0].id) as user:
        for _ in range(3):
            await user.press("right", "end")
            for size in ((4, 3), (20, 14), (200, 60), (80, 24)):
                await user.pilot.resize_terminal(*size)
                await user.press("left")
            assert export(user.lab.report(), "markdown").startswith("# ")
            await user.press("v")
            await user.settle()
