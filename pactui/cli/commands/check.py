from argparse import ArgumentParser, Namespace

from pactui.course.saved import setup_from
from pactui.learning.experiment import Experiment
from pactui.learning.ignored import (
    CLASS_KEYS,
    idle_class_keys,
    idle_drawing_keys,
    idle_guarantee_keys,
    warn_of_idle,
)
from pactui.learning.reports import check_report
from pactui.learning.setup import LearningSetup
from pactui.notation.formulas import parse_formula
from pactui.report.blocks import Report
from pactui.setups.flags import add_setup_flags, echo_notes, given_keys


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("formula", help='any formula, list or tree, such as "x1 -> 0; else 1"')
    unused = ("learner", "at", "picks", *CLASS_KEYS)
    add_setup_flags(parser, LearningSetup, skip=unused)


def run(args: Namespace) -> Report:
    experiment = Experiment.of(setup_from(args, LearningSetup), checked=[args.formula])
    concept = parse_formula(args.formula, experiment.vocabulary)
    echo_notes(args.formula, experiment.vocabulary, experiment.setup.target)
    idle = [idle_drawing_keys(experiment), idle_guarantee_keys(experiment, promises=False)]
    warn_of_idle(given_keys(args), idle_class_keys(experiment), *idle)
    return check_report(experiment, concept, experiment.sample())
