"""A topic's presets, and the type of setup that its lab takes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from pactui.course.catalogue import Topic, built_in_topic
from pactui.course.folders import Definition, Folder, require_known, require_shape

if TYPE_CHECKING:  # Home lists presets before any mathematics has loaded
    from pactui.setups.setup import Setup

_WORDS = {"title": str, "about": str}


@dataclass(frozen=True)
class Preset:
    id: str
    title: str
    about: str
    keys: dict[str, object]
    topic: Topic
    source: Definition

    @property
    def setup(self) -> "Setup":
        with self.source.blamed():
            return setup_type(self.topic).read(self.keys)


def setup_type(topic: Topic) -> "type[Setup]":
    found: type[Setup] = resolve_name(topic.code.setup)
    return found


def setup_keys(topic: Topic, folder: Folder, keys: Mapping[str, object]) -> dict[str, object]:
    """A teacher who names no learner means the lab's own, as `pactui open` does."""
    first = {} if folder.built_in else presets(built_in_topic(topic.lab))[0].keys
    return {name: first[name] for name in first.keys() & {"learner"}} | folder.located(keys)


def read_preset(topic: Topic, source: Definition) -> Preset:
    name, table, file = source
    with source.blamed():
        require_shape(
            table, _WORDS, dict.fromkeys(table, object) | _WORDS if isinstance(table, dict) else {}
        )
        given = {key: table[key] for key in table if key not in _WORDS}
        keys = setup_keys(topic, file.folder, given)
        return Preset(name, table["title"], table["about"], keys, topic, source)


@cache
def presets(topic: Topic) -> tuple[Preset, ...]:
    """The lab opens on the first. A borrowed lab's own come last, so that every view has one."""
    own = {each.name: read_preset(topic, each) for each in topic.definitions("presets.toml")}
    borrowed = () if topic.lab == topic.id else presets(built_in_topic(topic.lab))
    return (*own.values(), *(replace(each, topic=topic) for each in borrowed if each.id not in own))


def find_preset(topic: Topic, name: str) -> Preset:
    by_id = {preset.id: preset for preset in presets(topic)}
    require_known(name, list(by_id), "preset")
    return by_id[name]


def built_in_keys(topic: str, preset: str) -> dict[str, object]:
    """For a lesson's figures, which must not depend on what a teacher has replaced."""
    return find_preset(built_in_topic(topic), preset).keys
