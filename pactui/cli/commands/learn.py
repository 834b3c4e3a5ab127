from argparse import ArgumentParser, Namespace

from pactui.course.flags import add_setup_flags, echo_notes, setup_from
from pactui.errors import InputError
from pactui.experiment.learning import Experiment
from pactui.experiment.learning_setup import LearningSetup
from pactui.experiment.reports import learn_report
from pactui.explain.report import Report
from pactui.theory.learners.registry import LEARNERS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("learner", nargs="?", help=", ".join(LEARNERS))
    parser.add_argument("--steps", action="store_true", help="explain every step")
    add_setup_flags(parser, LearningSetup, skip=("learner", "at"))


def run(args: Namespace) -> Report:
    if args.learner is None and args.setup is None:
        raise InputError(f"Name a learner: {', '.join(LEARNERS)}.")
    experiment = Experiment.of(setup_from(args, LearningSetup, learner=args.learner))
    echo_notes(experiment.setup.target, experiment.vocabulary)
    return learn_report(experiment, args.steps)
