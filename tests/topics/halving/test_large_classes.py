"""Listing a large class leaves the keys live."""

import threading

import pytest

from pactui.theory.cancel import checkpoint
from pactui.theory.classes.formulas import KCnfFormulas
from pactui.theory.learners import finite
from tests.driving import tutor


@pytest.fixture
def listed(monkeypatch):
    """The k-CNFs take until this is set to be listed."""
    ready, members = threading.Event(), KCnfFormulas.members

    def slowly(self):
        assert any(checkpoint() or ready.wait(0.01) for _ in range(6_000))
        return members(self)

    finite._listing.cache_clear()
    monkeypatch.setattr(KCnfFormulas, "members", slowly)
    yield ready
    ready.set()


async def ask_for(app, keys):
    await app.press("s")
    for field in app.app.screen.query("SetupField"):
        field.value = keys.get(field.key, field.value)
    await app.pilot.press("enter")
    await app.until(lambda: "Working on these settings" in app.text)


async def test_escape_gives_up_a_listing(listed):
    async with tutor("halving") as app:
        before = app.lab.setup
        await ask_for(app, {"class": "k-cnf"})
        await app.press("escape")
        listed.set()
        await app.press("right")
        assert app.lab.setup == before
        assert "of 166" in app.text


async def test_the_class_is_taken_up_once_it_is_listed(listed):
    async with tutor("halving") as app:
        await ask_for(app, {"class": "k-cnf"})
        listed.set()
        await app.until(lambda: "4,170 of 4,170" in app.text)


async def test_a_late_refusal_keeps_the_typed_text(listed):
    async with tutor("halving") as app:
        await ask_for(app, {"class": "k-cnf", "k": "5", "n": "5"})
        listed.set()
        await app.until(lambda: "the limit is 1,000,000" in app.words)
        assert "k-cnf" in app.text
