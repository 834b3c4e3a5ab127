"""A change leaves the last picture up, marked as old, and nothing takes it for a result."""

from unittest.mock import patch

import pytest

from pactui.errors import InputError
from pactui.ui.jobs import Job
from tests import DEADLINE
from tests.driving import tutor


def drawn(text):
    """What stands inside the panels."""
    return [line for line in text.split("\n") if line.startswith("│") and line.strip("│ ")]


async def change_and_stop(user, keys):
    """A new process is far too slow to give a result between the change and the cancel."""
    with patch.object(Job, "stream_at_once", Job.stream):
        user.lab.change(keys)
    user.lab.action_cancel()
    await user.until(lambda: "Old: " in user.text)


async def test_the_old_picture_stays_under_its_own_m_until_there_is_a_new_one():
    async with tutor("trials", m=30, trials=200) as user:
        before = drawn(user.text)
        await change_and_stop(user, {"m": 31})
        assert drawn(user.text) == before and len(before) > 5
        assert "Old: True error, m = 30" in user.text and "m = 31" not in user.text
        await user.press("enter", "down", "p")
        assert "True error, m = 31" in user.text and "Old" not in user.text


async def test_a_first_result_that_comes_in_time_is_there_when_the_change_returns(monkeypatch):
    async with tutor("trials", m=30, trials=200) as user:
        monkeypatch.setattr("pactui.ui.jobs._INSTANT", DEADLINE)
        user.lab.change({"m": 31})
        assert user.lab.result[1].m == 31


@pytest.mark.slow
@pytest.mark.parametrize(
    ("topic", "view"),
    [("trials", "runs"), ("trials", "sweep"), ("rp", "trials"), ("miller-rabin", "trials")],
)
async def test_an_old_picture_is_neither_judged_nor_exported(topic, view):
    async with tutor(topic, view=view, trials=50) as user:
        before = drawn(user.text)
        assert user.lab.state().result is not None and user.lab.plots()
        await change_and_stop(user, {"seed": 7})
        assert "Old: " in user.text and drawn(user.text) == before
        assert user.lab.state().result is None and not user.lab.plots()
        with pytest.raises(InputError):
            user.lab.report()
        await user.press("r")
        assert "Old: " not in user.text


async def test_the_costs_of_colouring_linger_too():
    async with tutor("colouring", view="cost", k=1) as user:
        before = drawn(user.text)
        await change_and_stop(user, {"k": 2})
        assert "Old: Growth" in user.text and drawn(user.text) == before
