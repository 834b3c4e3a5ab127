"""How often t random rounds are fooled: measured, exact and bounded."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from textual.app import ComposeResult

from pactui.report.blocks import Facts, Report
from pactui.theory.bounds.amplification import Misses
from pactui.topics.miller_rabin.lab.number import NumberLab
from pactui.topics.miller_rabin.setup import PrimeSetup
from pactui.topics.miller_rabin.theory import WITNESS_SHARE, Census
from pactui.topics.miller_rabin.words import fooling_conclusion, fooling_sentence
from pactui.ui.repeats import Repeats

_ROUNDS_SHOWN = 5  # when the setup has only chosen bases


class FooledRounds(Repeats[PrimeSetup], NumberLab):
    HELP = (
        "Many independent trials test the same n with random bases. The chart shows the share "
        "of them that have found no witness, and each step gives them one more round. Most "
        "composites fall far below the bound. Try 91, 703 and 1891, which stay close to it."
    )
    SETTINGS = ("n", "rounds", "trials", "seed")
    STEP = "round"
    TITLE = "n passes every round"
    MISSED = "share with no witness"
    PSEUDOCODE = (
        "in each trial, repeat t times:",
        "    draw a base at random; if it is a witness, answer “composite”",
        "if none was a witness, answer “probably prime”",
    )
    BOUND = "4^−t, for a composite"

    def prepare(self) -> None:
        super().prepare()
        self.trials, self.promised, self.hit = self.setup.trials, WITNESS_SHARE, None
        self._bases: Census | None = None

    @property
    def end(self) -> int:
        return self.setup.random_rounds or _ROUNDS_SHOWN

    def start(self) -> None:
        if not self.settled:
            self.job.run(self.setup.census, self._counted)

    def _counted(self, bases: Census | None) -> None:
        self._bases, self.hit = bases, bases.witness_chance if bases else None
        super().start()

    def work(self) -> Callable[[], Iterable[Misses]]:
        return partial(self.setup.misses, self.length)

    def blanks(self) -> Mapping[str, str]:
        return {"rounds": str(self.end)}

    def current_line(self) -> int | None:
        return 2 if self.position == self.end else min(self.position, 1)

    def conclusion(self) -> str:
        return fooling_conclusion(self.result, self.end, self._bases) if self.result else ""

    def panels(self) -> ComposeResult:
        # A count of 0 would contradict the rounds that stand in for it here.
        rounds = {} if self.setup.rounds == 0 else {"rounds": 4}
        yield self.fields(n=0, **rounds, trials=7, seed=5)
        yield from super().panels()

    def explanation(self) -> str:
        return self.settled or super().explanation()

    def summary(self, misses: Misses) -> str:
        return fooling_sentence(misses, self.position, self._bases)

    def report(self) -> Report:
        report = super().report()
        blocks = [Facts([("n", str(self.setup.number))]), *report.blocks]
        return Report(report.title, blocks, {"n": self.setup.number, **report.data})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not (action == "guess" and self.settled) and super().check_action(action, parameters)
