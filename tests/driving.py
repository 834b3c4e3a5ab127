"""Drives the app through Textual's Pilot and reads what it shows."""

import asyncio
import time
from contextlib import asynccontextmanager

from pactui.app.tutor import Tutor
from pactui.course.catalogue import find_topic
from pactui.course.presets import find_preset, presets
from pactui.ui import exports
from tests import DEADLINE


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        """The screen, line by line."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        """The screen without borders or line breaks, to find sentences that wrap."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def lab(self):
        return self.app.screen.query_one("Lab")

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    async def until(self, condition, what="the screen"):
        deadline, wait = time.monotonic() + DEADLINE, 0.01
        await self.pilot.pause(0)
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.text}"
            await asyncio.sleep(wait)
            wait = min(1.2 * wait, 0.1)  # each look takes time from the work that is awaited
            await self.pilot.pause(0)

    async def settle(self):
        """Wait until no background job is running."""

        def idle():
            nodes = (n for s in self.app.screen_stack for n in s.walk_children(with_self=True))
            jobs = (getattr(node, "job", None) for node in nodes)
            working = exports.unfinished or (self.app.is_running and self.app.keys_waiting)
            return not working and not any(getattr(job, "busy", False) for job in jobs)

        await self.until(idle, "a job to finish")
        await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        await self.pilot.press(*text)
        await self.settle()

    async def answer(self, key, text):
        """Press the key that asks for text, type it, and press Enter."""
        await self.press(key)
        await self.type(text)
        await self.press("enter")

    async def click_on(self, text):
        """Click the first place where the screen shows `text`."""
        row, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        await self.pilot.click(offset=(line.index(text), row))
        await self.settle()


@asynccontextmanager
async def tutor(topic=None, preset=None, size=(80, 24), tab="lab", **keys):
    """The app at Home, or as `pactui open TOPIC --preset PRESET --key value…` opens it."""
    found = topic and find_topic(topic)
    start = found and (find_preset(found, preset) if preset else presets(found)[0])
    async with Tutor(found, start and start.setup.overridden(keys), tab).run_test(
        size=size
    ) as pilot:
        driver = Driver(pilot)
        await pilot.pause()
        await driver.settle()
        yield driver
