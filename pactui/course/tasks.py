"""A topic's tasks: each is a setup, a goal, and a named check of what the lab reports."""

import inspect
import re
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from pactui.course import checks
from pactui.course.catalogue import Topic
from pactui.course.folders import Definition, require_known, require_shape
from pactui.course.keystrokes import Keystroke, read_keystrokes
from pactui.course.lessons import load_lesson
from pactui.course.presets import setup_keys, setup_type
from pactui.course.state import START_AGAIN, LabState, Ruling, not_yet
from pactui.errors import InputError, faults_about
from pactui.report.wording import counted
from pactui.setups.setup import Setup

_TEXTS = ("title", "goal", "how", "check", "solution", "closing", "page")
_REQUIRED = dict.fromkeys(_TEXTS, str) | {"hints": list, "setup": dict}
_OPTIONAL = {"free": list, "with": dict}
_WIDTH = 78  # columns of the task bar on the smallest screen
_ARGUMENTS: dict[type, tuple[tuple[type, ...], str]] = {
    int: ((int,), "a whole number"),
    float: ((int, float), "a number"),
    str: ((str,), "some text"),
}
_PLACE_KEYS = ("at", "step")  # they say where the lab is, and stepping changes them


@dataclass(frozen=True, eq=False)
class Task:
    """Listing tasks loads no mathematics: the setup and the check are read when first used."""

    topic: Topic
    source: Definition
    name: str
    title: str
    goal: str
    how: str
    """Which keys to press, shown until the check has something to say."""
    keys: Mapping[str, object]
    free: tuple[str, ...]
    """The keys of the setup that the student may change."""
    check: str
    arguments: Mapping[str, object]
    hints: tuple[str, ...]
    solution: tuple[Keystroke, ...]
    closing: str
    page: str

    @property
    def id(self) -> str:
        return f"{self.topic.id}.{self.name}"

    @cached_property
    def setup(self) -> Setup:
        with self.source.blamed(), faults_about("setup"):
            return setup_type(self.topic).read(self.keys)

    def verify(self) -> None:
        """Raise InputError if it names a key, check, argument or page that does not exist."""
        setup = self.setup
        with self.source.blamed():
            setup.check_ready()
            for name in self.free:
                require_known(name, list(setup.keys()), "free")
            require_known(self.check, list(checks_of(self.topic)), "check")
            require_known(
                self.page, [page.title for page in load_lesson(self.topic.id).pages], "page"
            )
            with faults_about("with"):
                _match_arguments(checks_of(self.topic)[self.check], self.arguments)

    def require_room(self) -> None:
        """Longer words would be cut, or would crowd the lab, at 80 columns."""
        hints = [("hints", f"Hint 1 of 3: {hint}", 2) for hint in self.hints]
        texts = [("goal", self.goal, 1), ("how", self.how, 1), ("closing", self.closing, 3)]
        for key, text, most in (*texts, *hints):
            if len(textwrap.wrap(text, _WIDTH, break_on_hyphens=False)) > most:
                raise InputError(
                    f"{key} must fit in {counted(most, 'line')} of {_WIDTH} characters."
                )

    def allows(self, setup: Setup) -> bool:
        return self._fixed_keys(setup) == self._given

    def judge(self, state: LabState[Setup, object]) -> Ruling:
        now = self._fixed_keys(state.setup)
        if now == self._given:
            return checks_of(self.topic)[self.check](state, **self.arguments)
        moved = [name for name in self._given | now if self._given.get(name) != now.get(name)]
        what = "view" if "view" in moved else state.setup.keys()[moved[0]].label or moved[0]
        return not_yet(f"This task keeps '{what}' as it was. {START_AGAIN}")

    @cached_property
    def _given(self) -> dict[str, object]:
        return self._fixed_keys(self.setup)

    def _fixed_keys(self, setup: Setup) -> dict[str, object]:
        loose = (*self.free, *_PLACE_KEYS)
        return {name: value for name, value in setup.spelt().items() if name not in loose}


@cache
def checks_of(topic: Topic) -> dict[str, Callable[..., Ruling]]:
    """The public functions of the topic's own module of checks, and of the shared one."""
    return {
        name: function
        for module in (checks, import_module(topic.code.checks))
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


@cache
def tasks(topic: Topic) -> tuple[Task, ...]:
    return tuple(read_task(topic, source) for source in topic.definitions("tasks.toml"))


def find_task(topic: Topic, name: str) -> Task:
    """By its id, with or without the topic's part."""
    by_name = {task.name: task for task in tasks(topic)}
    wanted = name.strip().removeprefix(f"{topic.id}.")
    require_known(wanted, list(by_name), "task")
    return by_name[wanted]


def _match_arguments(check: Callable[..., Ruling], arguments: Mapping[str, object]) -> None:
    signature = inspect.signature(check)
    try:
        signature.bind(None, **arguments)
    except TypeError as error:
        raise InputError(f"{error}.") from None
    for name, parameter in signature.parameters.items():
        if name in arguments and parameter.annotation in _ARGUMENTS:
            kinds, described = _ARGUMENTS[parameter.annotation]
            if not isinstance(arguments[name], kinds):
                raise InputError(f"{name} must be {described}.")


def read_task(topic: Topic, source: Definition) -> Task:
    name, table, file = source
    with source.blamed():
        if not isinstance(table, dict) or not re.fullmatch(r"[\w-]+", name):
            raise InputError("a task is a table named in letters and hyphens, as [my-task].")
        require_shape(table, _REQUIRED, _OPTIONAL)
        with faults_about("setup"):
            keys = setup_keys(topic, file.folder, table["setup"])
        with faults_about("solution"):
            solution = read_keystrokes(table["solution"])
    prose = {field: " ".join(table[field].split()) for field in _TEXTS if field != "solution"}
    return Task(
        topic,
        source,
        name,
        keys=keys,
        free=tuple(table.get("free", ())),
        arguments=table.get("with", {}),
        hints=tuple(" ".join(hint.split()) for hint in table["hints"]),
        solution=solution,
        **prose,
    )
