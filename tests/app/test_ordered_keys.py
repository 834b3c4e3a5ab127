"""Keys that arrive all at once do what they do when typed slowly."""

import pytest
from textual import events

from tests.driving import tutor


async def type_ahead(ui, *keys):
    for key in keys:
        ui.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await ui.until(lambda: not ui.app.message_queue_size and not ui.app.keys_waiting)
    await ui.pilot.pause()
    await ui.settle()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("topic", "keys", "shown"),
    [
        (None, ["2", "right", "right"], "page 3 of"),
        (None, ["2", "escape", "down", "2", "right"], "page 2 of"),
        ("conjunctions", ["j", "1", "2", "enter", "right"], "Example 13"),
        ("conjunctions", ["2", "right", "1", "right", "right"], "Example 2"),
        ("conjunctions", ["o", "down", "enter", "right", "right"], "Example 2"),
        ("conjunctions", ["slash", *"liar"], "Liar: A base"),
        ("trees", ["v", "right", "right"], "path 2 of"),
        ("trees", ["v", "v", "v"], "[Routes]"),
    ],
)
async def test_no_key_is_lost_when_the_screen_changes(topic, keys, shown):
    async with tutor(topic) as ui:
        await type_ahead(ui, *keys)
        assert shown in ui.text
