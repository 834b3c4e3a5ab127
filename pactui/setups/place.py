"""A setup, and how far the user had stepped through it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from pactui.errors import faults_about
from pactui.setups.setup import Setup, Spelling, count

_read_step = count(0, 2**63 - 1)


@dataclass(frozen=True)
class Place:
    setup: Setup
    step: int | None = None
    """None leaves it to the lab."""

    @classmethod
    def of(cls, setup: Setup, step: int | None = None) -> Self:
        """At the step that the setup itself names, unless that is none or 0."""
        return cls(setup, int(setup.text(setup.STEP_KEY) or 0) or step)

    @classmethod
    def read(cls, kind: type[Setup], spelt: Mapping[str, object]) -> Self:
        keys = dict(spelt)
        is_field = kind.STEP_KEY in kind.keys()  # noqa: SIM118 - it is no dict
        step = keys.get(kind.STEP_KEY) if is_field else keys.pop(kind.STEP_KEY, None)
        with faults_about(kind.STEP_KEY):
            position = None if step is None else _read_step(str(step))
        return cls(kind.read(keys), position)

    def spelt(self) -> dict[str, Spelling]:
        keys = self.setup.portable().spelt()
        return keys if self.step is None else keys | {self.setup.STEP_KEY: self.step}

    @property
    def view(self) -> str:
        return self.setup.text("view")

    def in_view(self, view: str, step: int | None) -> Self:
        """The same experiment. Raises InputError if it has no meaning in that view."""
        own_step = {self.setup.STEP_KEY: step or 0} if self.setup.text(self.setup.STEP_KEY) else {}
        return type(self)(self.setup.changed({"view": view, **own_step}), step)

    def differences(self, other: "Place") -> set[str]:
        """The keys in which the two setups differ, but for the view and the step."""
        ours, theirs = self.setup.spelt(), other.setup.spelt()
        differing = {name for name in ours | theirs if ours.get(name) != theirs.get(name)}
        return differing - {"view", self.setup.STEP_KEY}
