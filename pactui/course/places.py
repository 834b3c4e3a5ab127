"""Where the user was in a topic's lab, and what links and presets replaced. One file a topic."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from pactui.course.catalogue import Topic
from pactui.course.presets import setup_type
from pactui.course.settings import data_folder
from pactui.errors import InputError
from pactui.files.writing import write_text
from pactui.setups.place import Place

FORMAT = 1
_MOST_UNDOS = 10
_DAMAGE = (OSError, ValueError, RecursionError, LookupError, TypeError, AttributeError)
_unwritten: dict[Path, str] = {}
"""What a read-only or full folder refused, so that places last at least until the app ends."""


@dataclass(frozen=True)
class Visit:
    """One setup's stay in a lab: the place in each view that the user has seen."""

    view: str
    lead: str
    """The view whose setup follows the user. It is another if this view could not take that."""
    places: Mapping[str, Place] = field(default_factory=dict)
    own: bool = False
    """Whether the user gave or changed the setup."""
    lent: bool = False
    """A task's setup never becomes the user's own."""

    @classmethod
    def at(cls, place: Place, own: bool = False, lent: bool = False) -> Self:
        return cls(place.view, place.view, {place.view: place}, own, lent)

    @property
    def place(self) -> Place:
        return self.places[self.view]

    def moved_to(self, place: Place) -> Self:
        return replace(self, view=place.view, places={**self.places, place.view: place})


class PlaceFile:
    """`visits` has the latest last. Two copies of the app each write whole files, so one wins."""

    def __init__(self, topic: Topic) -> None:
        self._kind = setup_type(topic)
        self._path = data_folder() / "places" / f"{topic.id}.json"
        self.visits: list[Visit] = []
        with suppress(*_DAMAGE):
            stored = json.loads(_unwritten.get(self._path) or self._path.read_bytes())
            for each in stored["visits"] if stored["format"] == FORMAT else []:
                with suppress(*_DAMAGE):
                    self.visits.append(self._read(each))

    def _read(self, stored: dict[str, Any]) -> Visit:
        places = {each.view: each for each in (Place.read(self._kind, p) for p in stored["places"])}
        view, lead = places[stored["view"]].view, places[stored["lead"]].view
        return Visit(view, lead, places, bool(stored["own"]), bool(stored["lent"]))

    def begin(self, visit: Visit) -> None:
        """The user's own setups stay, to be brought back. A preset stays only until the next."""
        last = self.visits[-1:]
        kept = [each for each in self.visits if each.own or ([each] == last and not each.lent)]
        self.visits = [*kept[-_MOST_UNDOS:], visit]

    def save(self) -> None:
        visits = [
            vars(visit) | {"places": [place.spelt() for place in visit.places.values()]}
            for visit in self.visits
        ]
        text = _unwritten[self._path] = json.dumps({"format": FORMAT, "visits": visits})
        with suppress(*_DAMAGE):
            if json.loads(self._path.read_bytes())["format"] > FORMAT:
                return
        with suppress(OSError, InputError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_text(self._path, text, overwrite=True)
            del _unwritten[self._path]
