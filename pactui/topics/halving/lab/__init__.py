"""The halving lab: the vote, the adversary's game, Winnow's race and the way to PAC."""

from pactui.topics.halving.lab.adversary import Adversary
from pactui.topics.halving.lab.learn import VotingBench
from pactui.topics.halving.lab.pac import ToPac
from pactui.topics.halving.lab.race import WinnowRace

VIEWS = {
    "learn": ("Learn", VotingBench),
    "adversary": ("Adversary", Adversary),
    "race": ("Race", WinnowRace),
    "pac": ("To PAC", ToPac),
}
