"""The parts and topics of the course, and where their files are."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pactui.errors import InputError
from pactui.notation.text import did_you_mean
from pactui.topics import TOPICS, TopicCode


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    about: str
    part: str

    @property
    def code(self) -> TopicCode:
        return TOPICS[self.id]

    @property
    def folder(self) -> Path:
        return content_folder() / self.id


@cache
def content_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).parent.parent
    packaged = package / "content"
    return packaged if packaged.is_dir() else package.parent / "content"


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def topics() -> tuple[Topic, ...]:
    parts = read_toml(content_folder() / "course.toml")["parts"]
    return tuple(Topic(**topic, part=part["title"]) for part in parts for topic in part["topics"])


def find_topic(name: str) -> Topic:
    by_id = {topic.id: topic for topic in topics()}
    wanted = name.strip().lower().replace("_", "-").replace(" ", "-")
    if wanted not in by_id:
        raise InputError(did_you_mean(name, list(by_id))).about("topic")
    return by_id[wanted]
