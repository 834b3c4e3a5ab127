"""The last pages: other samples, how often they mislead, and the name for it all."""

from functools import cached_property

from pactui.app.opening.melons import (
    VALLEY,
    draw,
    smallest_kept,
    true_error,
)
from pactui.app.opening.pictures import Ruler, sample_grid
from pactui.app.opening.scene import DELTA, EPS, FEW, TARGET, HerCut, OpeningScene
from pactui.ui.widgets.panel import Lines

SAMPLE_SIZES = (FEW, 6, 8, 10, 15, 20, 30, 40)
_RETRIES = ((14, 5), (22, 6), (17, 10))  # a target, and the seed of its sample


class Retries(OpeningScene):
    title = "Try again"

    def __init__(self, guess: HerCut) -> None:
        super().__init__(HerCut())
        self._errors: list[int] = []
        self._round = 0

    @property
    def _revealed(self) -> bool:
        return len(self._errors) > self._round

    @property
    def _case(self) -> tuple[list[int], int]:
        target, seed = _RETRIES[self._round]
        return draw(VALLEY, FEW, seed), target

    def picture(self, ruler: Ruler) -> Lines:
        sample, target = self._case
        yield ruler.examples(sample, target)
        yield from self._rules(ruler, target if self._revealed else None)

    def words(self) -> str:
        if not self._revealed:
            return (
                f"Round {self._round + 1} of {len(_RETRIES)}: another grocer with a target of her "
                f"own, and a new sample from the first farm. Can you get within ε = {EPS}%?"
            )
        scores = ", ".join(f"{error}% {'✓' if error <= EPS else '✗'}" for error in self._errors)
        moral = (
            "That is within ε."
            if self._errors[-1] <= EPS
            else "That is more than ε, though your guess fitted: the sample left too wide a gap."
        )
        return f"Your true error is {self._errors[-1]}%. {moral} Your rounds so far: {scores}."

    def missing(self) -> str:
        return self._misfit(*self._case)

    def onward(self) -> str:
        return super().onward() if self._revealed else "It fits. Press Enter to see the target."

    def finished(self) -> bool:
        if self.missing():
            return False
        if not self._revealed:
            self._errors.append(true_error(self.guess.cut, self._case[1], VALLEY))
            self.arrows = ""
        elif self._round + 1 < len(_RETRIES):
            self._round, self.guess = self._round + 1, HerCut()
            self.arrows = "move"
        else:
            return True
        return False


class Luck(OpeningScene):
    title, arrows, keys = "A hundred samples", "", ("more", "fewer")
    level = 0

    @cached_property
    def _samples(self) -> list[list[int]]:
        return [draw(VALLEY, SAMPLE_SIZES[-1], seed) for seed in range(100, 200)]

    @property
    def errors(self) -> list[int]:
        cuts = (smallest_kept(each[: SAMPLE_SIZES[self.level]], TARGET) for each in self._samples)
        return [true_error(cut, TARGET, VALLEY) for cut in cuts]

    @property
    def _failures(self) -> int:
        return sum(error > EPS for error in self.errors)

    def act(self, action: str) -> None:
        self.level = max(
            0, min(self.level + (1 if action == "more" else -1), len(SAMPLE_SIZES) - 1)
        )

    def picture(self, ruler: Ruler) -> Lines:
        return sample_grid(self.errors, EPS)

    def words(self) -> str:
        return (
            f"A program, the *learner*, played 100 times with {SAMPLE_SIZES[self.level]} examples "
            "each, guessing the smallest size that it saw kept. These are its true errors: "
            f"{self._failures} of the 100 are more than ε = {EPS}% (✗). Bad luck is always "
            f"possible. The chance of it that we will put up with is *δ* (delta): say {DELTA}%."
        )

    def missing(self) -> str:
        if self._failures <= DELTA:
            return ""
        return f"Press + for more examples, until at most {DELTA} of the 100 samples fail."

    def onward(self) -> str:
        return "Now it is probably within ε. Press Enter to go on."


class Recap(OpeningScene):
    title, arrows = "Probably approximately correct", ""

    def picture(self, ruler: Ruler) -> Lines:
        yield "target        the hidden rule"
        yield "hypothesis    a guess at it, made from a sample of examples"
        yield "distribution  how often each input comes up"
        yield "true error    the chance that the hypothesis gets a new input wrong"
        yield "ε             the true error that we put up with"
        yield "δ             the chance, which we put up with, of a sample that misleads"

    def words(self) -> str:
        return (
            "With enough examples a learner is *probably* (but for a chance δ) *approximately "
            "correct* (true error at most ε). That is *PAC* learning. The course asks how many "
            "are enough, and for which rules. Next, an input is a row of n bits named x1, x2 and "
            "so on. A rule is a checklist of *literals*, such as x1 ∧ ¬x3: 'x1 is 1 and x3 is 0'. "
            "An input that passes has the label y = 1, and is *positive* (+)."
        )

    def onward(self) -> str:
        return "Press Enter for your first task."
