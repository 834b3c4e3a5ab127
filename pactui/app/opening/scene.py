"""One page of the opening. In its words, *stars* mark a term as it is introduced."""

from dataclasses import dataclass

from pactui.app.opening.melons import (
    CUTS,
    disputed,
)
from pactui.app.opening.pictures import Ruler
from pactui.ui.widgets.panel import Lines

TARGET = 20
FEW = 4  # examples
EPS, DELTA = 10, 5  # per cent
MOVE = "Move your guess with ← and →."


@dataclass
class HerCut:
    """Her cut, which the first scenes share."""

    cut: int = 8


class OpeningScene:
    title: str
    arrows = "move"
    """What ← and → do: step, move her guess, or nothing."""
    keys: tuple[str, ...] = ()
    """The other actions that it takes."""

    def __init__(self, guess: HerCut) -> None:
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
                return f"{MOVE} It {ours} size {size}, which she {hers}."
        return ""
