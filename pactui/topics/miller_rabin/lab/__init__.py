"""The Miller-Rabin lab: one chain at a time, every base at once, and many whole tests."""

from pactui.topics.miller_rabin.lab.bases import BaseMaps
from pactui.topics.miller_rabin.lab.chain import ChainWalk
from pactui.topics.miller_rabin.lab.trials import FooledRounds

VIEWS = {
    "chain": ("Chain", ChainWalk),
    "bases": ("All bases", BaseMaps),
    "trials": ("Trials", FooledRounds),
}
