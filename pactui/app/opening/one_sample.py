"""The first pages: one sample, one guess, and how wrong it is."""

from pactui.app.opening.melons import (
    CUTS,
    HILL,
    VALLEY,
    disputed,
    draw,
    true_error,
)
from pactui.app.opening.pictures import Ruler
from pactui.app.opening.scene import EPS, FEW, MOVE, TARGET, OpeningScene
from pactui.ui.widgets.panel import Lines

_FIRST_SAMPLE = draw(VALLEY, FEW, seed=0)
_TESTS, _BATCH = draw(VALLEY, 100, seed=1), 25


class HiddenRule(OpeningScene):
    title, arrows = "A hidden rule", "step"
    seen = 0

    def move(self, by: int) -> None:
        self.seen = max(0, min(self.seen + by, FEW))

    def picture(self, ruler: Ruler) -> Lines:
        yield ruler.examples(_FIRST_SAMPLE[: self.seen], TARGET)
        yield from ruler.axis()
        yield ""
        yield ruler.hidden_rule()

    def words(self) -> str:
        if not self.seen:
            return (
                "A grocer keeps every melon from some size up, and rejects the smaller ones. She "
                "will not tell you that size. Her hidden rule is the *target*, and you can learn "
                "it only by watching her."
            )
        size = _FIRST_SAMPLE[self.seen - 1]
        fate = "keeps it (+)" if size >= TARGET else "rejects it (−)"
        return (
            f"Example {self.seen}: a melon of size {size} comes in, and she {fate}. An input with "
            "its answer, or *label*, is an *example*. The examples together are your *sample*."
        )

    def missing(self) -> str:
        return "" if self.seen == FEW else f"Press → to watch melon {self.seen + 1} of {FEW}."


class FirstGuess(OpeningScene):
    title = "Your guess"

    def picture(self, ruler: Ruler) -> Lines:
        yield ruler.examples(_FIRST_SAMPLE, TARGET)
        yield from self._rules(ruler, None)

    def words(self) -> str:
        return (
            f"Your guess, the solid bar, keeps every melon of size {self.guess.cut} or more. A "
            "guess at the target is a *hypothesis*. Make it agree with all four examples: under "
            "every +, and under no −."
        )

    def missing(self) -> str:
        return self._misfit(_FIRST_SAMPLE, TARGET)

    def onward(self) -> str:
        return "It fits the examples, and so do others. Choose one, and press Enter to test it."


class NewMelons(OpeningScene):
    title, arrows = "Melons you have not seen", "step"
    tested = 0

    def move(self, by: int) -> None:
        self.tested = max(0, min(self.tested + by * _BATCH, len(_TESTS)))

    def picture(self, ruler: Ruler) -> Lines:
        yield from ruler.piles(_TESTS[: self.tested], disputed(self.guess.cut, TARGET), 6)
        yield from self._rules(ruler, TARGET if self.tested else None)

    def words(self) -> str:
        if not self.tested:
            return "Fitting the examples is the easy part. What counts is the melons still to come."
        wrong = sum(size in disputed(self.guess.cut, TARGET) for size in _TESTS[: self.tested])
        if self.guess.cut == TARGET:
            moral = "You hit it exactly, but by luck: other guesses fitted your examples as well."
        elif self._misfit(_FIRST_SAMPLE, TARGET):
            moral = "It did not even fit the examples: PgUp goes back."
        else:
            moral = "None of your examples fell where the two differ, so nothing could warn you."
        return (
            f"The target keeps size {TARGET} and up. Your guess got {wrong} of {self.tested} new "
            f"melons wrong (✗), and the rest right (o). {moral}"
        )

    def missing(self) -> str:
        if self.tested == len(_TESTS):
            return ""
        first, last = self.tested + 1, self.tested + _BATCH
        return f"Press → to test it on new melons {first} to {last}, of {len(_TESTS)}."


class TwoFarms(OpeningScene):
    title, keys = "Where melons come from", ("farm",)
    switches = 0

    def act(self, action: str) -> None:
        self.switches += 1

    def picture(self, ruler: Ruler) -> Lines:
        yield from ruler.bars(HILL if self.switches % 2 else VALLEY, self.guess.cut, TARGET)
        yield from self._rules(ruler, TARGET)

    def words(self) -> str:
        valley, hill = (true_error(self.guess.cut, TARGET, farm) for farm in (VALLEY, HILL))
        if self.switches % 2:
            return (
                f"This farm grows smaller melons. Here your guess has true error {hill}%, against "
                f"{valley}% on the first: a mistake counts as often as it comes up. So your "
                "examples must come from the distribution that you will be tested on."
            )
        return (
            "The bars show how often the farm sends each size: that is the *distribution*. The "
            f"bars above a ✗ add up to {valley}%, the chance that your guess gets the next melon "
            "wrong. That chance is its *true error*."
        )

    def missing(self) -> str:
        if self.guess.cut == TARGET:
            return f"{MOVE} See what being wrong would cost."
        return "" if self.switches else "Press d to try the same guess on another farm's melons."


class Tolerance(OpeningScene):
    title = "Good enough"
    good = tuple(cut for cut in CUTS if true_error(cut, TARGET, VALLEY) <= EPS)

    def picture(self, ruler: Ruler) -> Lines:
        yield from ruler.bars(VALLEY, self.guess.cut, TARGET)
        yield from self._rules(ruler, TARGET)

    def words(self) -> str:
        error = true_error(self.guess.cut, TARGET, VALLEY)
        return (
            "A few examples seldom pin the target down, so we settle for close. The error that we "
            f"will put up with is called *ε* (epsilon): say {EPS}%. Your guess has true error "
            f"{error}%, which is {'within' if error <= EPS else 'more than'} ε."
        )

    def missing(self) -> str:
        if self.guess.cut in (self.good[0], self.good[-1]):
            return ""
        if self.guess.cut in self.good:
            return f"{MOVE} Go as far from the target as ε allows."
        key = "→" if self.guess.cut < TARGET else "←"
        return f"Press {key} until the true error is just within ε, and stop there."

    def onward(self) -> str:
        return "That is the edge: wrong, yet approximately correct. Press Enter to go on."
