from argparse import ArgumentParser, Namespace

from pactui.course.saved import setup_from
from pactui.learning.experiment import Experiment
from pactui.learning.reports import check_report
from pactui.learning.setup import LearningSetup
from pactui.notation.formulas import parse_formula
from pactui.report.blocks import Report
from pactui.setups.flags import add_setup_flags, echo_notes


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("formula", help='any formula, list or tree, such as "x1 -> 0; else 1"')
    unused = ("learner", "at", "picks", "hypotheses", "class")
    add_setup_flags(parser, LearningSetup, skip=unused)


def run(args: Namespace) -> Report:
    experiment = Experiment.of(setup_from(args, LearningSetup), checked=[args.formula])
    concept = parse_formula(args.formula, experiment.vocabulary)
    for text in (args.formula, experiment.setup.target):
        echo_notes(text, experiment.vocabulary)
    return check_report(experiment, concept, experiment.sample())
