from argparse import ArgumentParser, Namespace

from pactui.course.saved import setup_from
from pactui.errors import InputError
from pactui.learning.experiment import Experiment
from pactui.learning.ignored import (
    idle_class_keys,
    idle_drawing_keys,
    idle_guarantee_keys,
    warn_of_idle,
)
from pactui.learning.learners import LEARNERS, POINT_LEARNERS
from pactui.learning.reports import learn_report
from pactui.learning.setup import LearningSetup
from pactui.report.blocks import Report
from pactui.setups.flags import add_setup_flags, echo_notes, given_keys

PLOTS = {
    "error": "the true error after each example",
    "mistakes": "the mistakes so far",
    "map": "the Karnaugh map",
    "tree": "the tree that was learnt",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("learner", nargs="?", help=", ".join([*LEARNERS, *POINT_LEARNERS]))
    parser.add_argument("--steps", action="store_true", help="explain every step")
    add_setup_flags(parser, LearningSetup, skip=("learner", "at"))


def run(args: Namespace) -> Report:
    if args.learner is None and args.setup is None:
        raise InputError(f"Name a learner: {', '.join([*LEARNERS, *POINT_LEARNERS])}.")
    experiment = Experiment.of(setup_from(args, LearningSetup, learner=args.learner))
    echo_notes(None if experiment.domain else experiment.setup.target, experiment.vocabulary)
    idle = (each(experiment) for each in (idle_class_keys, idle_drawing_keys, idle_guarantee_keys))
    warn_of_idle(given_keys(args), *idle)
    return learn_report(experiment, args.steps)
