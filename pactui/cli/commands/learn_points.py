"""`learn`, for the learners on real points."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from pactui.course.saved import setup_from
from pactui.learning.points.fit_words import fit_report
from pactui.learning.points.flags import add_flags, warn_of_flags
from pactui.learning.points.perceptron_words import perceptron_report
from pactui.learning.points.setup import TIGHTEST_FIT, PerceptronProblem, PointsSetup
from pactui.report.blocks import Report
from pactui.report.illustrated import illustrated
from pactui.setups.flags import given_keys, warn_ignored
from pactui.setups.parser import Parser
from pactui.theory.points.perceptron import PerceptronRun
from pactui.theory.points.tightest_fit import FitRun

if TYPE_CHECKING:
    from pactui.report.plots import Plot

PLOTS = {
    "error": "the tightest fit's true error after each example",
    "points": "the points, with the hypothesis",
    "mistakes": "the perceptron's mistakes so far",
}


def configure(parser: Parser) -> None:
    parser.add_argument("--steps", action="store_true", help="explain every step")
    add_flags(parser, PointsSetup)


def run(args: Namespace) -> Report:
    setup = setup_from(args, PointsSetup, learner=args.learner)
    warn_of_flags(args, setup, draws=setup.trial is not None)
    if setup.learner == TIGHTEST_FIT:
        fit = setup.fit_run()
        return illustrated(fit_report(setup, fit, args.steps), partial(_fit_plots, setup, fit))
    accuracy = [name for name in given_keys(args) if name in ("eps", "delta", "confidence")]
    warn_ignored(accuracy, "the perceptron's bound is on mistakes")
    problem = setup.perceptron_problem()
    passes = PerceptronRun.of(problem.points)
    report = perceptron_report(setup, problem, passes, args.steps)
    return illustrated(report, partial(_perceptron_plots, setup, problem, passes))


def _fit_plots(setup: PointsSetup, fit: FitRun) -> list["Plot"]:
    from pactui.learning.points.plots import fit_plots

    return fit_plots(fit, fit.length, setup.eps)


def _perceptron_plots(
    setup: PointsSetup, problem: PerceptronProblem, passes: PerceptronRun
) -> list["Plot"]:
    from pactui.learning.points.plots import perceptron_plots

    return perceptron_plots(setup, problem, passes, passes.length)
