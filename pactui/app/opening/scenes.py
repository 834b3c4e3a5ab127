"""The opening, scene by scene. In its words, *stars* mark a term as it is introduced."""

from dataclasses import dataclass
from functools import cached_property

from pactui.app.opening.melons import (
    CUTS,
    HILL,
    VALLEY,
    disputed,
    draw,
    smallest_kept,
    true_error,
)
from pactui.app.opening.pictures import Ruler, sample_grid
from pactui.ui.widgets.panel import Lines

TARGET = 20
FEW = 4  # examples
EPS, DELTA = 10, 5  # per cent
SAMPLE_SIZES = (FEW, 6, 8, 10, 15, 20, 30, 40)
_FIRST_SAMPLE = draw(VALLEY, FEW, seed=0)
_RETRIES = ((14, 5), (22, 6), (17, 10))  # a target, and the seed of its sample
_TESTS, _BATCH = draw(VALLEY, 100, seed=1), 25
_MOVE = "Move your guess with ← and →."


@dataclass
class Guess:
    """Her cut, which the first scenes share."""

    cut: int = 8


class Scene:
    title: str
    arrows = "move"
    """What ← and → do: step, move her guess, or nothing."""
    keys: tuple[str, ...] = ()
    """The other actions that it takes."""

    def __init__(self, guess: Guess) -> None:
        self.guess = guess

    def picture(self, ruler: Ruler) -> Lines:
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def missing(self) -> str:
        """What she has still to do here; empty once Enter goes on."""
        return ""

    def onward(self) -> str:
        return "Press Enter to go on."

    def move(self, by: int) -> None:
        self.guess.cut = max(CUTS[0], min(self.guess.cut + by, CUTS[-1]))

    def act(self, action: str) -> None:
        """Take one of its `keys`."""

    def finished(self) -> bool:
        """Enter was pressed. A scene with rounds moves to its next."""
        return not self.missing()

    def _rules(self, ruler: Ruler, target: int | None) -> Lines:
        yield from ruler.axis()
        yield ruler.rule("your guess", self.guess.cut, "accent")
        if target is None:
            yield ruler.hidden_rule()
        else:
            yield ruler.rule("the target", target, "extra")
            yield ruler.marks("they differ", disputed(self.guess.cut, target), "✗", "bad")

    def _misfit(self, sample: list[int], target: int) -> str:
        for size in sample:
            if size in disputed(self.guess.cut, target):
                ours, hers = ("rejects", "kept") if size >= target else ("keeps", "rejected")
                return f"{_MOVE} It {ours} size {size}, which she {hers}."
        return ""


class Examples(Scene):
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


class FirstGuess(Scene):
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


class Test(Scene):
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
            f"melons wrong (✗). {moral}"
        )

    def missing(self) -> str:
        return "" if self.tested == len(_TESTS) else f"Press → to test it on {_BATCH} new melons."


class Distribution(Scene):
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
            return f"{_MOVE} See what being wrong would cost."
        return "" if self.switches else "Press d to try the same guess on another farm's melons."


class Tolerance(Scene):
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
        return f"{_MOVE} How far from the target can it be, yet within ε?"

    def onward(self) -> str:
        return "That is the edge: wrong, yet approximately correct. Press Enter to go on."


class Retries(Scene):
    title = "Try again"

    def __init__(self, guess: Guess) -> None:
        super().__init__(Guess())
        self._errors: list[int] = []
        self._round = 0

    @property
    def _revealed(self) -> bool:
        return len(self._errors) > self._round

    @property
    def _case(self) -> tuple[list[int], int]:
        target, seed = _RETRIES[self._round]
        return draw(VALLEY, FEW, seed), target

    def move(self, by: int) -> None:
        if not self._revealed:
            super().move(by)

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
        elif self._round + 1 < len(_RETRIES):
            self._round, self.guess = self._round + 1, Guess()
        else:
            return True
        return False


class Luck(Scene):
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


class Summary(Scene):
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
            "are enough, and for which rules. Next, an input is a row of bits named x1, x2 and so "
            "on. A rule is a checklist of *literals*, such as x1 ∧ ¬x3: 'x1 is 1 and x3 is 0'. "
            "An input that passes has the label 1, and is called *positive* (+)."
        )

    def onward(self) -> str:
        return "Press Enter for your first task."


SCENES = (Examples, FirstGuess, Test, Distribution, Tolerance, Retries, Luck, Summary)
