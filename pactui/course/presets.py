"""A topic's presets, and the type of setup that its lab takes."""

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name

from pactui.course.catalogue import Topic, read_toml
from pactui.errors import InputError
from pactui.notation.text import did_you_mean
from pactui.setups.setup import Setup


@dataclass(frozen=True)
class Preset:
    id: str
    title: str
    about: str
    keys: dict[str, object]
    topic: Topic

    @property
    def setup(self) -> Setup:
        return setup_type(self.topic).read(self.keys)


def setup_type(topic: Topic) -> type[Setup]:
    found: type[Setup] = resolve_name(topic.code.setup)
    return found


@cache
def presets(topic: Topic) -> tuple[Preset, ...]:
    """The lab opens on the first."""
    return tuple(
        Preset(name, keys.pop("title"), keys.pop("about"), keys, topic)
        for name, keys in read_toml(topic.folder / "presets.toml").items()
    )


def find_preset(topic: Topic, name: str) -> Preset:
    by_id = {preset.id: preset for preset in presets(topic)}
    if name not in by_id:
        raise InputError(did_you_mean(name, list(by_id))).about("preset")
    return by_id[name]
