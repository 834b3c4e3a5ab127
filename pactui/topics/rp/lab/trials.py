"""The miss rate of t random probes, against (1 − p)^t."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

from textual.app import ComposeResult

from pactui.report.wording import counted
from pactui.theory.bounds.amplification import Misses
from pactui.topics.rp.setup import ProbeSetup
from pactui.topics.rp.theory import marked_count
from pactui.topics.rp.words import repeats_conclusion, repeats_sentence
from pactui.ui.repeats import Repeats


class ProbeRepeats(Repeats[ProbeSetup]):
    HELP = (
        "Many independent trials probe an array that does have marks. The chart shows the share "
        "of them that have missed every time, and each step gives them one more probe. Guess how "
        "many will miss again. Then make p smaller, and see how many probes δ needs. The exact "
        "rate is below the bound when p times the length is no whole number of cells."
    )
    SETTINGS = ("p", "repeats", "delta", "trials", "cells", "seed")
    STEP = "probe"
    TITLE = "Every probe misses"
    BOUND = "(1 − p)^t"
    PSEUDOCODE = (
        "in each trial, t times: look at a cell drawn at random",
        "    if it is marked, say YES",
        "if all t probes missed, say NO",
    )

    def prepare(self) -> None:
        super().prepare()
        setup = self.setup
        self.trials, self.promised, self.delta = setup.trials, setup.p, setup.delta
        self.hit = Fraction(marked_count(setup.cells, setup.p), setup.cells)

    @property
    def end(self) -> int:
        return self.setup.repeats

    def work(self) -> Callable[[], Iterable[Misses]]:
        return partial(self.setup.misses, self.length)

    def panels(self) -> ComposeResult:
        yield self.fields(p=8, repeats=5, delta=8, trials=7, cells=7)
        yield from super().panels()

    def current_line(self) -> int | None:
        return None if not self.position else 2 if self.position >= self.end else 0

    def conclusion(self) -> str:
        return "" if self.result is None else repeats_conclusion(self.setup.p)

    def summary(self, misses: Misses) -> str:
        return (
            f"After {counted(self.position, 'probe')}, {misses.after[self.position]:,} of "
            f"{counted(misses.trials, 'trial')} would wrongly say NO. "
            f"{repeats_sentence(self.setup.p, self.setup.delta)}"
        )
