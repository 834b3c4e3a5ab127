"""The conjunctions lab is the workbench."""

from pactui.tui.workbench.bench import Workbench

LAB = Workbench
