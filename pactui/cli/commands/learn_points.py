"""`learn`, for the learners on real points."""

from argparse import ArgumentParser, Namespace

from pactui.course.saved import setup_from
from pactui.learning.points.fit_words import fit_report
from pactui.learning.points.flags import add_flags, warn_of_flags
from pactui.learning.points.perceptron_words import perceptron_report
from pactui.learning.points.setup import TIGHTEST_FIT, PointsSetup
from pactui.report.blocks import Report
from pactui.setups.flags import given_keys, warn_ignored
from pactui.theory.points.perceptron import PerceptronRun


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--steps", action="store_true", help="explain every step")
    add_flags(parser, PointsSetup)


def run(args: Namespace) -> Report:
    setup = setup_from(args, PointsSetup, learner=args.learner)
    warn_of_flags(args, setup, draws=setup.trial is not None)
    if setup.learner == TIGHTEST_FIT:
        return fit_report(setup, setup.fit_run(), args.steps)
    accuracy = [name for name in given_keys(args) if name in ("eps", "delta", "confidence")]
    warn_ignored(accuracy, "the perceptron's bound is on mistakes")
    problem = setup.perceptron_problem()
    return perceptron_report(setup, problem, PerceptronRun.of(problem.points), args.steps)
