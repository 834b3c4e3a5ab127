"""What every learner offers, and the steps of running one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from typing import ClassVar, Generic

from typing_extensions import TypeVar

from pactui.theory.bits import Floats
from pactui.theory.boolean.concepts import Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import Family, HypothesisClass
from pactui.theory.sampling.exact_failure import Chain
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source
from pactui.theory.sampling.stream import Dice


@dataclass(frozen=True)
class Stuck:
    """Nothing in the class fits the rows: a result, not a fault."""

    rows: tuple[int, ...] = ()
    """The rows to blame, numbered from 0, where the learner can tell."""
    contradiction: tuple[int, int] | None = None
    """Two rows with one input and both labels; then no class at all fits."""


Outcome = Concept | Stuck

# A learner is handed only its own hypotheses, so H_co is safe as a parameter, whatever mypy says.
H_co = TypeVar("H_co", bound=Concept, default=Concept, covariant=True)
S_co = TypeVar("S_co", bound=Stuck, default=Stuck, covariant=True)
Before_co = TypeVar("Before_co", bound=Outcome, default=Outcome, covariant=True)
After_co = TypeVar("After_co", bound=Outcome, default=Before_co, covariant=True)


@dataclass(frozen=True)
class Step(Generic[Before_co, After_co]):
    """What example `number` did. `after is before` when it changed nothing."""

    number: int
    example: Example
    before: Before_co
    after: After_co

    @property
    def mistake(self) -> bool:
        x, label = self.example
        return isinstance(self.before, Concept) and self.before(x) != label

    @property
    def changed(self) -> bool:
        return self.after is not self.before


@dataclass(frozen=True)
class Learner(ABC, Generic[H_co, S_co]):
    """Its types are those of its hypothesis and of its being stuck, which may be `Never`."""

    n: int
    k: int | None = field(default_factory=lambda: None, init=False)
    """None, unless the learner declares a `k: int` of its own."""

    family: ClassVar[Family]
    """The class of its hypotheses."""
    bound_kind: ClassVar[str | None] = "realisable"
    """The bound that its output obeys; None when no finite-class bound applies."""
    takes_class: ClassVar[bool] = False
    """Whether it learns over whichever finite class it is given."""

    @classmethod
    def suited_to(cls, over: HypothesisClass) -> "type[Learner]":
        """Itself, or for a class that it has no fast way with, its general form."""
        return cls

    @property
    def hypothesis_class(self) -> HypothesisClass:
        return self.family(self.n, self.k or 1)

    @property
    def ln_size(self) -> Decimal:
        return self.hypothesis_class.ln_size

    def random_target(self, dice: Dice, n: int) -> Concept:
        """One that it can learn, on any number of variables."""
        return replace(self.hypothesis_class, n=n).random_member(dice)

    @abstractmethod
    def holds(self, target: Concept) -> bool | None:
        """Whether the class has the target's function; None if that is too costly to tell."""

    @abstractmethod
    def start(self) -> H_co:
        """The hypothesis before any example."""

    @abstractmethod
    def revise(self, h: H_co, example: Example, seen: Callable[[], Sample]) -> H_co | S_co:  # type: ignore[misc]
        """Its own h after one more example; `seen()` is the sample that ends with it."""

    @abstractmethod
    def fit(self, sample: Sample) -> H_co | S_co:
        """The result for a whole sample, as `learn` and `trials` report it."""

    def step(
        self, number: int, example: Example, before: H_co | S_co, sample: Sample
    ) -> Step[H_co | S_co]:
        """Take example `number` of `sample`. More rows cannot help a stuck learner."""
        if isinstance(before, Stuck):
            return Step(number, example, before, before)
        after = self.revise(before, example, partial(sample.head, number))
        return Step(number, example, before, after)

    def steps(self, sample: Sample) -> Iterator[Step[H_co | S_co]]:
        outcome: H_co | S_co = self.start()
        for number, example in enumerate(sample, 1):
            checkpoint()
            step = self.step(number, example, outcome, sample)
            outcome = step.after
            yield step

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        """Each trial's result, in order. Trials run as one array may give their exact errors.

        Among those, NaN stands for a trial that got stuck.
        """
        return map(self.fit, source.samples(m, count))

    def exact_chain(self, source: Source) -> Chain | None:
        """A run as a Markov chain, where the learner knows one."""
        return None

    def best(self, source: Source) -> H_co | None:
        """h*, for a learner that is judged against the best member of its class."""
        return None

    def best_error(self, source: Source) -> float:
        best = self.best(source)
        return 0 if best is None else source.risk(best).error


class OnlineLearner(Learner[H_co, S_co]):
    """Keeps a hypothesis and no examples."""

    @abstractmethod
    def update(self, hypothesis: H_co, example: Example) -> H_co | S_co:  # type: ignore[misc]
        """Must return `hypothesis` itself when nothing changes."""

    def revise(self, h: H_co, example: Example, seen: Callable[[], Sample]) -> H_co | S_co:  # type: ignore[misc]
        return self.update(h, example)

    def fit(self, sample: Sample) -> H_co | S_co:
        outcome: H_co | S_co = self.start()
        for step in self.steps(sample):
            outcome = step.after
        return outcome

    def learns_as(self, kind: "type[OnlineLearner]") -> bool:
        """Whether no subclass has changed the algorithm of `kind`, so that its shortcuts hold."""
        ours, theirs = (
            (each.start, each.update, each.revise, each.step, each.steps, each.fit)
            for each in (type(self), kind)
        )
        return ours == theirs


class BatchLearner(Learner[H_co, S_co]):
    """Fits a whole sample. Stepped, it keeps its hypothesis until a mistake, then relearns."""

    def revise(self, h: H_co, example: Example, seen: Callable[[], Sample]) -> H_co | S_co:  # type: ignore[misc]
        return h if h(example.x) == example.label else self.fit(seen())

    def learns_as(self, kind: "type[BatchLearner]") -> bool:
        """Whether no subclass has changed how `kind` fits, so that its shortcuts hold."""
        return type(self).fit is kind.fit
