"""What every hypothesis class tells of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import ClassVar, NamedTuple

from pactui.theory.boolean.concepts import Concept
from pactui.theory.precise import precisely
from pactui.theory.sampling.stream import Dice


class Terminology(NamedTuple):
    """A class's entry in the glossary. {k} stands for its k, and {s} for the plural that fits."""

    title: str
    member: str
    definition: str
    abbreviation: str = ""

    def at(self, k: int | str) -> "Terminology":
        return Terminology(*(text.format(k=k, s="" if k == 1 else "s") for text in self))


@dataclass(frozen=True)
class HypothesisClass(ABC):
    """A set of functions of n variables. A fact that it does not know is None."""

    n: int
    k: int = 1

    name: ClassVar[str]
    """As flags, saved files and JSON spell it."""
    terminology: ClassVar[Terminology]
    learner: ClassVar[str] = ""
    """The name of a learner whose hypotheses are this class; blank if there is none."""
    takes_k: ClassVar[bool] = False
    repeats_members: ClassVar[bool] = False
    """Whether two of its members can be one function."""

    @property
    @lru_cache(maxsize=1024)  # noqa: B019 (equal values share it, and each key press makes one)
    def ln_size(self) -> Decimal:
        """ln of the number of written forms, the |H| of the bounds: |H| itself overflows."""
        with precisely():
            return self._ln_forms()

    @abstractmethod
    def _ln_forms(self) -> Decimal: ...

    @abstractmethod
    def members(self) -> Sequence[Concept]:
        """One simple form for each function, or an InputError if they are too many."""

    def size_formula(self, show: Callable[[Decimal], str]) -> str | None:
        """The number of written forms, such as 3^10. `show` writes a long operand."""
        return None

    @property
    def is_everything(self) -> bool:
        """Whether it holds every function of its variables."""
        return False

    @property
    def distinct_functions(self) -> int | None:
        """Constants included. None also where too long to hold: see `is_everything`."""
        return None

    @property
    def vc_dimension(self) -> int | None:
        return None

    def random_member(self, dice: Dice) -> Concept:
        """A target to learn or to guess."""
        return dice.choice(self.members())


Family = type[HypothesisClass]
"""A class for every n and k, such as k-CNF."""
