"""Some learners have flags of their own, and so their own module for a command."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from os.path import expanduser, isfile

_POINT_COMMANDS = {
    "learn": "pactui.cli.commands.learn_points",
    "trials": "pactui.topics.trials.points",
}
_POINT_SETUPS = ("points", "point-trials", "vc")


def variant_module(command: str, arguments: Sequence[str]) -> str | None:
    """The learner that is named decides, and failing that the kind of the saved setup."""
    if command not in _POINT_COMMANDS:
        return None
    from pactui.learning.learners import LEARNERS, POINT_LEARNERS
    from pactui.setups.saved import read_saved

    words = [part for each in arguments for part in each.split("=", each.startswith("--"))]
    named = {word.lower() for word in words}
    paths = [path for flag, path in pairwise(words) if flag == "--setup"]
    # A pipe can be read only once, so it is left to the command.
    saved = [path for path in paths[-1:] if isfile(expanduser(path))]  # noqa: PTH111, PTH113
    if named & LEARNERS.keys():
        return None
    if words and not words[0].startswith("-"):
        named.update(get_close_matches(words[0].lower(), POINT_LEARNERS))
    if named.intersection(POINT_LEARNERS) or (saved and read_saved(saved[-1])[0] in _POINT_SETUPS):
        return _POINT_COMMANDS[command]
    return None
