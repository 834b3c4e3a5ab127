"""The trials lab: many runs at one m, a sweep over m, and the game of chasing the bound."""

from pactui.topics.trials.lab.runs import ManyRuns
from pactui.topics.trials.lab.sweeps import Chase, SweepOverM

VIEWS = {
    "runs": ("Trials", ManyRuns),
    "sweep": ("Sweep", SweepOverM),
    "chase": ("Chase", Chase),
}
