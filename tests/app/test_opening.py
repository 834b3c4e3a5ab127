from collections import Counter
from math import sqrt

import pytest
from textual import events

from pactui.app.opening.many_samples import SAMPLE_SIZES, Luck
from pactui.app.opening.melons import CUTS, HILL, SIZES, VALLEY, draw, true_error
from pactui.app.opening.scene import EPS, TARGET, HerCut
from pactui.app.tutor import Tutor
from pactui.course.settings import recall, remember
from tests.driving import Driver, tutor

TERMS = ("target", "hypothesis", "distribution", "true error", "ε", "δ")


@pytest.mark.parametrize("farm", [VALLEY, HILL])
def test_true_error_is_the_share_of_a_hundred_melons_labelled_wrongly(farm):
    melons = list(Counter(dict(zip(SIZES, farm, strict=True))).elements())
    assert len(melons) == 100
    for cut in CUTS:
        wrong = sum((size >= cut) != (size >= TARGET) for size in melons)
        assert true_error(cut, TARGET, farm) == wrong
    drawn = Counter(draw(farm, 5000, seed=0))
    assert all(abs(drawn[size] / 50 - farm[size - 1]) < 1.5 for size in SIZES)


def test_the_hundred_samples_fail_about_as_often_as_they_should():
    """A sample fails if it has none of sizes 20 to 22, which make up 13 melons in 100."""
    scene = Luck(HerCut())
    for m in SAMPLE_SIZES:
        chance = 0.87**m
        failures = sum(error > EPS for error in scene.errors)
        assert abs(failures - 100 * chance) <= 1 + 3 * sqrt(100 * chance * (1 - chance))
        scene.act("more")


async def test_a_newcomer_who_does_what_the_screen_says_reaches_the_first_task():
    async with tutor() as ui:
        assert "Start here" in ui.text and "Continue" not in ui.text
        met = []
        await ui.press("enter")
        popped = []
        ui.app.pop_screen = lambda: popped.append(ui.app.screen)
        for _ in range(120):
            if "Task 1 of" in ui.text:
                break
            words = ui.words
            met += [term for term in TERMS if term in words and term not in met]
            assert "…" not in words and "▶" in words
            advice = words.partition("▶")[2].partition(" enter go on")[0]
            keys = {"It keeps": "right", "It rejects": "left", "Press →": "right"}
            keys |= {"Press d": "d", "Press +": "plus", "Press ←": "left", "Go as far": "right"}
            keys |= {"Enter": "enter"}
            await ui.press(next(key for phrase, key in keys.items() if phrase in advice))
        assert "Task 1 of" in ui.text and tuple(met) == TERMS
        assert not popped, "Home showed between the opening and the task"
        del ui.app.pop_screen
        await ui.press("escape")
        await ui.until(lambda: "Start here ✓" in ui.text and "Continue" in ui.text)


async def test_enter_and_right_show_a_step_and_a_guess_must_fit():
    async with tutor() as ui:
        await ui.press("enter", "right")
        assert "Example 1" in ui.text
        await ui.press("ctrl+n", "enter")
        assert "Not yet" in ui.words and "page 2 of" in ui.text
        await ui.click_on("15")
        assert "size 15 or more" in ui.words and "It fits" in ui.words


async def test_home_takes_keys_though_the_terminal_lost_the_focus_at_start_up():
    class Blurred(Tutor):
        def on_load(self):
            self.post_message(events.AppBlur())

        def on_compose(self):
            self.post_message(events.AppBlur())

    async with Blurred().run_test() as pilot:
        ui = Driver(pilot)
        await pilot.pause()
        await ui.press("down", "down", "enter")
        assert "pactui › Decision lists" in ui.text


@pytest.mark.slow
async def test_it_reopens_on_her_page_with_her_guess_until_it_is_finished():
    async with tutor() as ui:
        await ui.press("enter", "ctrl+n", *["right"] * 5, "enter", "right")
        assert "new melons 26 to 50, of 100" in ui.words
    async with tutor() as ui:
        assert "Enter to go on where" in ui.words
        await ui.press("enter")
        assert "page 3 of" in ui.text
        await ui.press("pageup")
        assert "size 13 or more" in ui.words
        await ui.press(*["ctrl+n"] * 7)
        assert not recall("opening_page")


async def test_a_damaged_place_opens_the_first_page():
    remember(opening_page="99", opening_guess="many")
    async with tutor() as ui:
        await ui.press("enter")
        assert "page 1 of" in ui.text
