"""Some learners have flags of their own, and so their own module for a command."""

from collections.abc import Sequence
from itertools import pairwise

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
    saved = [path for flag, path in pairwise(words) if flag == "--setup"]
    if named & LEARNERS.keys():
        return None
    if named.intersection(POINT_LEARNERS) or (saved and read_saved(saved[-1])[0] in _POINT_SETUPS):
        return _POINT_COMMANDS[command]
    return None
