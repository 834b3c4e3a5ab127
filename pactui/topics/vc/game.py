"""The two-sided game: where a round stands, and what is said of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from pactui.notation.families.printing import print_witness
from pactui.report.wording import counted
from pactui.theory.capacity.findings import Findings
from pactui.theory.capacity.placements import Points
from pactui.theory.families.labellings import Labellings, labellings
from pactui.theory.families.witnesses import Witness, labelling_by
from pactui.theory.sampling.stream import Dice
from pactui.topics.vc import words
from pactui.topics.vc.shapes import Shapes
from pactui.topics.vc.theory.game import hardest, placements


class GameStage(Enum):
    PLACING = auto()  # at least: she places the points
    CHALLENGED = auto()  # at least: the tutor has picked a labelling
    LABELLING = auto()  # at most: she labels the tutor's points
    WON = auto()
    LOST = auto()
    UNDECIDED = auto()


@dataclass(frozen=True)
class GameRound:
    points: Points
    known: Labellings[Witness]
    stage: GameStage
    labelling: int = 0
    attempt: Witness | None = None
    """A member of her own, in answer to the tutor's labelling."""

    @property
    def is_over(self) -> bool:
        return self.stage in (GameStage.WON, GameStage.LOST, GameStage.UNDECIDED)

    def witness(self, shapes: Shapes) -> Witness | None:
        """The member on show."""
        if self.attempt or not self.is_over:
            return self.attempt
        return shapes.witness(self.points, self.known, self.labelling)

    @property
    def signs(self) -> str:
        return " ".join(words.signs(self.labelling, len(self.points)))

    def challenged(self, known: Labellings[Witness]) -> "GameRound":
        return GameRound(self.points, known, GameStage.CHALLENGED, hardest(self.points, known))

    def settled(self) -> "GameRound":
        if self.stage is GameStage.CHALLENGED:
            won = self.known.shattered
        else:
            is_open = self.labelling in self.known.undecided
            won = None if is_open else self.labelling in self.known.impossible
        stage = {True: GameStage.WON, False: GameStage.LOST, None: GameStage.UNDECIDED}[won]
        return replace(self, stage=stage, attempt=None)

    def answered(self, shapes: Shapes, member: Witness) -> "GameRound":
        """A member that gives the labelling ends the round, unless another is still undecided."""
        if labelling_by(shapes.family, member, self.points) != self.labelling:
            return replace(self, attempt=member)
        known = replace(self.known, witnesses={**self.known.witnesses, self.labelling: member})
        if known.undecided:
            return self.challenged(known)
        return replace(self, known=known, stage=GameStage.WON, attempt=member)


@dataclass(frozen=True)
class GameScore:
    """What she has won with the present family."""

    at_least: int | None = None
    at_most: int | None = None
    rounds: int = 0
    """Won towards the present claim of 'at most'."""
    stage: GameStage | None = None


def deal(shapes: Shapes, m: int, found: Findings, seed: int) -> Iterator[GameRound]:
    """The tutor's points for each round. A shattered set, if it knows one, is all it needs."""
    shattered = tuple(each for each in found.shattered.points if isinstance(each, tuple))
    sets = [shattered[:m]]
    if len(shattered) < m:
        sets = placements(shapes.family, m, shapes.easily_found, Dice(seed))
    for points in sets:
        known = shapes.instant_labellings(points)
        if known is None:
            *_, known = labellings(shapes.family, points)
        yield GameRound(points, known, GameStage.LABELLING)


def at_least_story(shapes: Shapes, now: GameRound) -> str:
    m = len(now.points)
    if now.stage is GameStage.PLACING:
        start = f"To show that the VC dimension is at least {m or 'd'}, place {m or 'd'} "
        return (
            f"{start}point{'' if m == 1 else 's'} that can be labelled in every way: click, or "
            "press a. Then press Enter, and the tutor picks the hardest labelling that it can."
        )
    if now.stage is GameStage.CHALLENGED:
        choice = "Press c to type its parameters, or Enter to have the lab look for one."
        if now.attempt is None:
            return f"The tutor picks {now.signs}. Does some {shapes.one} give that? {choice}"
        given = labelling_by(shapes.family, now.attempt, now.points) or 0
        wrong = words.named(given ^ now.labelling)
        return f"With {print_witness(now.attempt)}, it mislabels {wrong}. {choice}"
    verdict = shapes.verdict(now.points, now.known, now.labelling)
    if now.stage is GameStage.WON:
        verdict = f"Your {shapes.one} gives it." if now.attempt else verdict
        return (
            f"You win. {verdict} The tutor had no better move: all {1 << m:,} labellings are "
            f"possible, so the VC dimension is at least {m}."
        )
    if now.stage is GameStage.LOST:
        return f"The tutor wins. {verdict} That rules out only these points: move them."
    return f"{verdict} A longer time limit (press s) may settle it."


def at_most_story(shapes: Shapes, now: GameRound, found: Findings, is_last: bool) -> str:
    m = len(now.points)
    if now.stage is GameStage.LABELLING:
        return (
            f"The tutor has placed {counted(m, 'point')}. Label them in a way that no "
            f"{shapes.one} can: ← → choose a point, and space or a click changes its sign. "
            "Then press Enter."
        )
    verdict = shapes.verdict(now.points, now.known, now.labelling)
    if now.known.shattered:
        return (
            f"The tutor wins. {verdict} Every other labelling is possible too, so 'at most "
            f"{m - 1}' is false. Press + to claim {m}."
        )
    if now.stage is not GameStage.WON:
        return f"{verdict} Change some signs and try again, or press f to be shown."
    if not is_last:
        return f"You win the round. {verdict} Press Enter for the tutor's next set."
    if found.upper is not None and found.upper < m:
        return f"You win. {verdict} A proof must beat every set: press w to read it."
    return f"You win. {verdict} But that is no proof, and the lab has found none for all sets."
