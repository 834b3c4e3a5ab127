"""The Miller-Rabin lab: one chain at a time, every base at once, and many whole tests."""

from pactui.tui.labs.miller_rabin.bases import BaseMaps
from pactui.tui.labs.miller_rabin.chain import ChainWalk
from pactui.tui.labs.miller_rabin.trials import FooledRounds

VIEWS = {
    "chain": ("Chain", ChainWalk),
    "bases": ("All bases", BaseMaps),
    "trials": ("Trials", FooledRounds),
}
