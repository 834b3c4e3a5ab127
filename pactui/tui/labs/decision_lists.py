"""The decision-lists lab is the workbench."""

from pactui.tui.workbench.bench import Workbench

LAB = Workbench
