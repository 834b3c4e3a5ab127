"""Requests that any widget can post to the app."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

if TYPE_CHECKING:
    from pactui.setups.setup import Setup

TABS = ("lab", "lesson", "quiz")


@dataclass
class OpenTopic(Message):
    """Show a tab of a topic, or a reference page. With a setup, the lab opens on it."""

    topic: str
    tab: str = "lab"
    setup: "Setup | None" = None
