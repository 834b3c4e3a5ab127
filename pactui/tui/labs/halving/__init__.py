"""The halving lab: the vote, the adversary's game, Winnow's race and the way to PAC."""

from pactui.tui.labs.halving.adversary import Adversary
from pactui.tui.labs.halving.learn import VotingBench
from pactui.tui.labs.halving.pac import ToPac
from pactui.tui.labs.halving.race import WinnowRace

VIEWS = {
    "learn": ("Learn", VotingBench),
    "adversary": ("Adversary", Adversary),
    "race": ("Race", WinnowRace),
    "pac": ("To PAC", ToPac),
}
