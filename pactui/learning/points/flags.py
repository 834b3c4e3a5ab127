"""The flags of `learn` and `trials` for the learners on real points, and which are idle."""

import re
from argparse import SUPPRESS, Namespace
from collections.abc import Collection

from pactui.learning.ignored import Idle, idle_file_keys, warn_of_idle
from pactui.learning.learners import POINT_LEARNERS
from pactui.learning.points.setup import TABLE_KEYS, TIGHTEST_FIT, PointsSetup
from pactui.learning.points.targets import SIDE_KEYS
from pactui.learning.setup import LearningSetup
from pactui.setups.flags import add_setup_flags, given_keys, warn_ignored
from pactui.setups.parser import Parser

_NEGATIVE = re.compile(r"-[0-9.]|-[xyz].*[<>≤≥]")
_DRAWING_KEYS = ("plane", "n", "gap")
_BOOLEAN_KEYS = sorted(LearningSetup.keys().keys() - PointsSetup.keys().keys())


def add_flags(parser: Parser, kind: type[PointsSetup], skip: Collection[str] = ()) -> None:
    parser.never_flags = _NEGATIVE
    parser.add_argument("learner", nargs="?", help=" or ".join(POINT_LEARNERS))
    add_setup_flags(parser, kind, skip=("learner", *skip))
    for name in _BOOLEAN_KEYS:
        flags = [f"-{name}", f"--{name}"] if len(name) == 1 else [f"--{name}"]
        parser.add_argument(*flags, dest=f"idle:{name}", nargs="?", const="", help=SUPPRESS)


def warn_of_flags(args: Namespace, setup: PointsSetup, draws: bool) -> None:
    """`draws` is whether the user's own points, if any, are drawn from."""
    given = {name: vars(args)[f"idle:{name}"] for name in _BOOLEAN_KEYS}
    idle = [name for name, value in given.items() if value is not None]
    if given["dist"] == "uniform":
        idle.remove("dist")
    warn_ignored(idle, f"{setup.learner} does not take it")
    warn_of_idle(given_keys(args), _idle_keys(setup, draws))


def _idle_keys(setup: PointsSetup, draws: bool) -> Idle:
    if setup.learner == TIGHTEST_FIT:
        yield (*_DRAWING_KEYS, "rows", *TABLE_KEYS), "the tightest fit draws uniform points"
        yield set(SIDE_KEYS) - set(setup.side_keys), f"this {setup.shape} has no such side"
        return
    yield ("shape", *SIDE_KEYS), "only tightest-fit takes it"
    yield from idle_file_keys(setup.file)
    if not setup.has_table:
        yield TABLE_KEYS, "there is no table"
    if setup.has_table or setup.rows is not None:
        yield _DRAWING_KEYS, "your points bring their own coordinates and labels"
        if not draws:
            yield ("m", "seed"), "your points are taken in order, and nothing is drawn"
