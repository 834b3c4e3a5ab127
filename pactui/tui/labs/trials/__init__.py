"""The trials lab: many runs at one m, a sweep over m, and the game of chasing the bound."""

from pactui.tui.labs.trials.runs import ManyRuns
from pactui.tui.labs.trials.sweeps import Chase, SweepOverM

VIEWS = {
    "runs": ("Trials", ManyRuns),
    "sweep": ("Sweep", SweepOverM),
    "chase": ("Chase", Chase),
}
