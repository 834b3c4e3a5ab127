"""The reports of `pactui trials` with their figures, which are loaded only if asked for."""

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pactui.errors import InputError
from pactui.report.blocks import Report
from pactui.report.illustrated import illustrated
from pactui.topics.trials.theory import Sweep, Tally
from pactui.topics.trials.words import Fact, Promise, sweep_report, trials_report

if TYPE_CHECKING:
    from pactui.report.plots import Plot

PLOTS = {"histogram": "the trials' true errors", "sweep": "the failure rate against m"}


def require_plot(args: Namespace, swept: bool) -> None:
    """Before the trials, which may take long."""
    if args.plot == ("histogram" if swept else "sweep"):
        raise InputError("plot: sweep goes with --sweep, and histogram without it.")


def result_report(promise: Promise, result: Sweep | Tally, setting: Sequence[Fact]) -> Report:
    def plots() -> list["Plot"]:
        from pactui.topics.trials.plots import sweep_plots, tally_plots

        if isinstance(result, Sweep):
            return sweep_plots(promise, result, setting)
        return tally_plots(promise, result, setting)

    if isinstance(result, Sweep):
        return illustrated(sweep_report(promise, result, setting), plots)
    return illustrated(trials_report(promise, result, setting), plots)
