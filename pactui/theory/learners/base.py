"""What every learner offers, and the steps of running one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import ClassVar, Generic, TypeVar, cast

from pactui.theory.boolean.concepts import FALSE, Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.sizes import ln_size
from pactui.theory.sampling.sample import Example, Sample

H = TypeVar("H", bound=Concept)


@dataclass(frozen=True)
class Stuck:
    """Nothing in the class fits the rows: a result, not a fault."""

    rows: tuple[int, ...] = ()
    """The rows to blame, numbered from 0, where the learner can tell."""
    contradiction: tuple[int, int] | None = None
    """Two rows with one input and both labels; then no class at all fits."""


Outcome = Concept | Stuck


@dataclass(frozen=True)
class Step:
    """What example `number` did. `after is before` when it changed nothing."""

    number: int
    example: Example
    before: Outcome
    after: Outcome

    @property
    def mistake(self) -> bool:
        return (
            isinstance(self.before, Concept) and self.before(self.example.x) != self.example.label
        )

    @property
    def changed(self) -> bool:
        return self.after is not self.before


@dataclass(frozen=True)
class Learner(ABC):
    n: int

    class_name: ClassVar[str]
    """The class of its hypotheses, as `class_sizes` names it."""
    bound_kind: ClassVar[str | None] = "realisable"
    """The bound that its output obeys; None when no finite-class bound applies."""

    @property
    def ln_size(self) -> Decimal:
        return ln_size(self.class_name, self.n, getattr(self, "k", 1))

    @abstractmethod
    def holds(self, target: Concept) -> bool | None:
        """Whether the class has the target's function; None if that is too costly to tell."""

    @abstractmethod
    def start(self) -> Concept:
        """The hypothesis before any example."""

    @abstractmethod
    def revise(self, hypothesis: Concept, example: Example, seen: Callable[[], Sample]) -> Outcome:
        """The hypothesis after one more example; `seen()` is the sample that ends with it."""

    @abstractmethod
    def fit(self, sample: Sample) -> Outcome:
        """The result for a whole sample, as `learn` and `trials` report it."""

    def step(self, number: int, example: Example, before: Outcome, sample: Sample) -> Step:
        """Take example `number` of `sample`. More rows cannot help a stuck learner."""
        if isinstance(before, Stuck):
            return Step(number, example, before, before)
        after = self.revise(before, example, partial(sample.head, number))
        return Step(number, example, before, after)

    def steps(self, sample: Sample) -> Iterator[Step]:
        outcome: Outcome = self.start()
        for number, example in enumerate(sample, 1):
            checkpoint()
            step = self.step(number, example, outcome, sample)
            outcome = step.after
            yield step


class OnlineLearner(Learner, Generic[H]):
    """Keeps a hypothesis and no examples."""

    @abstractmethod
    def start(self) -> H: ...

    @abstractmethod
    def update(self, hypothesis: H, example: Example) -> H | Stuck:
        """Must return `hypothesis` itself when nothing changes."""

    def revise(self, hypothesis: Concept, example: Example, seen: Callable[[], Sample]) -> Outcome:
        return self.update(cast(H, hypothesis), example)

    def fit(self, sample: Sample) -> Outcome:
        outcome: Outcome = self.start()
        for step in self.steps(sample):
            outcome = step.after
        return outcome


class BatchLearner(Learner):
    """Fits a whole sample. Stepped, it keeps its hypothesis until a mistake, then relearns."""

    def start(self) -> Concept:
        return FALSE

    def revise(self, hypothesis: Concept, example: Example, seen: Callable[[], Sample]) -> Outcome:
        return hypothesis if hypothesis(example.x) == example.label else self.fit(seen())
