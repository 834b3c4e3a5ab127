"""What a lab tells the rest of the app about itself."""

from dataclasses import dataclass

from pactui.setups.setup import Setup


@dataclass(frozen=True)
class Score:
    """Whether each guess was right, in order, since guess mode was last turned on."""

    marks: tuple[bool, ...] = ()

    @property
    def asked(self) -> int:
        return len(self.marks)

    @property
    def right(self) -> int:
        return sum(self.marks)

    @property
    def streak(self) -> int:
        """How many are right since the last wrong one."""
        return (*reversed(self.marks), False).index(False)

    def after(self, right: bool) -> "Score":
        return Score((*self.marks, right))


@dataclass(frozen=True)
class LabState:
    setup: Setup
    step: int
    """0 in a lab without steps."""
    result: object
    """What the lab has worked out for the setup, in a type of its own, or None."""
    score: Score
    busy: bool
    """While it is true, the result may be partial or out of date."""
