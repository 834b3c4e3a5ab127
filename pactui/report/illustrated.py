"""A report that can also be drawn. Until a figure is asked for, nothing of that is loaded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pactui.report.blocks import Report

if TYPE_CHECKING:
    from pactui.report.plots import Plot


@dataclass(frozen=True)
class IllustratedReport(Report):
    plots: Callable[[], Sequence["Plot"]] = tuple
    """The first is the one that is drawn by default."""


def illustrated(report: Report, plots: Callable[[], Sequence["Plot"]]) -> IllustratedReport:
    return IllustratedReport(**{**vars(report), "plots": plots})
