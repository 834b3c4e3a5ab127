"""Keys typed ahead wait until the one before has had its effect."""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

_PATIENCE = 2.0  # seconds: a widget that never answers must not hold the keys for ever


class OrderedKeys(App[None]):
    """Textual sends each key to the focus at once, even if an earlier key is about to move it."""

    def __init__(self) -> None:
        super().__init__()
        self._held: deque[events.Key | events.Paste] = deque()
        self._holding = True
        self._watcher: asyncio.Task[None] | None = None

    def on_ready(self) -> None:
        self._watch()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        else:
            self._held.append(event)
            if not self._holding:
                await self._deliver()

    @property
    def keys_waiting(self) -> bool:
        """Whether any key has yet to have its effect."""
        return self._holding

    async def _deliver(self) -> None:
        self._holding = bool(self._held)
        if self._held:
            await super().on_event(self._held.popleft())
            self._watch()

    def _watch(self) -> None:
        self._watcher = asyncio.create_task(self._deliver_when_still())

    async def _deliver_when_still(self) -> None:
        """The first round follows the key up to the app, and the second what its action posted."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                path = self._path_of_a_key()
                await _drain(path)
                await _drain(path)
                while path != (path := self._path_of_a_key()):
                    await _drain(path)
        self.call_later(self._deliver)

    def _path_of_a_key(self) -> list[MessagePump]:
        if not self.screen_stack:
            return []
        return [*(self.focused or self.screen).ancestors_with_self]


async def _drain(path: list[MessagePump]) -> None:
    for node in path:
        reached = asyncio.Event()
        if node.call_later(reached.set):
            await reached.wait()
