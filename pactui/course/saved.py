"""Opens a saved setup as the type that a lab or command needs."""

from argparse import Namespace
from pathlib import Path
from typing import TypeVar, cast

from pactui.course.catalogue import topics_in
from pactui.course.folders import BUILT_IN, FILE_KEYS
from pactui.course.presets import setup_type
from pactui.errors import InputError, faults_about
from pactui.files.writing import require_apart
from pactui.setups.flags import given_keys
from pactui.setups.place import Place
from pactui.setups.saved import read_saved
from pactui.setups.setup import Setup

S = TypeVar("S", bound=Setup)


def load_setup(path: str, wanted: type[S]) -> S:
    return cast(S, load_place(path, wanted).setup)


def load_place(path: str, wanted: type[Setup]) -> Place:
    """A file of a related kind opens too, less the keys that only its own lab knows."""
    kind, keys = read_saved(path)
    with faults_about(Path(path).name):
        if kind not in _kinds(wanted):
            home = next(
                (topic for topic in topics_in(BUILT_IN) if setup_type(topic).kind == kind), None
            )
            if home is None:
                raise InputError(f"No lab takes a setup of kind '{kind}'.")
            if not _kinds(setup_type(home)) & _kinds(wanted):
                raise InputError(f"This setup is for another lab: pactui open {home.id} --setup …")
            foreign = setup_type(home).keys().keys() - wanted.keys().keys()
            keys = {name: value for name, value in keys.items() if name not in foreign}
        # A file's name can look like a number, and is to be found beside the setup all the same.
        keys |= {name: str(v).lower() for name, v in keys.items() if isinstance(v, int | float)}
        return Place.read(wanted, wanted.located(keys, Path(path).parent))


def _kinds(setup: type[Setup]) -> set[str]:
    return {base.kind for base in setup.__mro__ if issubclass(base, Setup) and base is not Setup}


def setup_from(args: Namespace, kind: type[S], **positional: object) -> S:
    """The saved setup or the defaults, then the flags, then keys given as arguments."""
    base = kind() if args.setup is None else load_setup(args.setup, kind)
    if figures := getattr(args, "figure", None):  # only now are the saved setup's files known
        with faults_about("figure"):
            require_apart(figures, map(base.text, FILE_KEYS))
    arguments = {name: value for name, value in positional.items() if value is not None}
    return base.changed(given_keys(args) | arguments)
