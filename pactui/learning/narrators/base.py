"""A narrator puts a learner's steps into words. These defaults suit any learner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from pactui.learning.words.results import every
from pactui.notation.printing import show_formula
from pactui.notation.vocabulary import Vocabulary
from pactui.report.wording import counted, numbered_rows, polarity
from pactui.theory.boolean.concepts import Concept, Rule
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.base import BatchLearner, Learner, Outcome, Step, Stuck
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import Source

# As in `Learner`: the hypothesis, and being stuck.
H = TypeVar("H", bound=Concept, default=Any)
S = TypeVar("S", bound=Stuck, default=Any)


FOR_EACH = "for each example, an input x with its label y:"
"""The second line of every learner's pseudocode."""


class TranscriptLine(NamedTuple):
    """One line of a transcript."""

    outcome: Outcome
    explanation: str


class Particulars(NamedTuple):
    """What a learner adds to the report of a run, for people and for JSON."""

    facts: list[tuple[str, str]]
    data: dict[str, object]


@dataclass(frozen=True)
class Narrator(Generic[H, S]):
    learner: Learner[H, S]
    vocabulary: Vocabulary

    @property
    def title(self) -> str:
        """The algorithm, as a heading."""
        return type(self.learner).__name__

    @property
    def member(self) -> str:
        """One member of the class, without an article: 'conjunction', '2-decision list'."""
        hypotheses = self.learner.hypothesis_class
        return hypotheses.terminology.at(hypotheses.k).member

    @property
    def change_header(self) -> str:
        """Heads the column that `change` fills."""
        return "change"

    def show(self, concept: Concept) -> str:
        return show_formula(concept, self.vocabulary)

    def start(self) -> str:
        return f"No examples yet, so h is {self.show(self.learner.start())}."

    def pseudocode(self) -> Sequence[str]:
        return (
            f"start with h = {self.show(self.learner.start())[:50]}",
            FOR_EACH,
            "    if h(x) = y: keep h",
            f"    else: {self.mending}",
            "        if there is none: stop, stuck",
        )

    @property
    def mending(self) -> str:
        """What the pseudocode does after a mistake."""
        return f"make h a new {self.member} that fits all the examples so far"

    def line(self, step: Step[H | S]) -> int:
        """The index of the line of `pseudocode` that dealt with the example."""
        return 4 if isinstance(step.after, Stuck) else 3 if step.mistake or step.changed else 2

    def moral(self, mistakes: int, fits: bool) -> str:
        """What a finished run shows of this learner. `fits`: h gets no example wrong."""
        if isinstance(self.learner, BatchLearner):
            return f"It had to relearn after {counted(mistakes, 'mistake')}."
        return f"It made {counted(mistakes, 'mistake')} on the way."

    def change(self, step: Step[H | S]) -> str:
        """A few words beside the example. Called for every visible row, so it must be quick."""
        if not step.changed:
            return ""
        if isinstance(step.after, Stuck):
            return "stuck"
        return "relearned" if isinstance(self.learner, BatchLearner) else "updated"

    def step(self, step: Step[H | S]) -> str:
        """One or two plain sentences on what the example did, and why."""
        if isinstance(step.before, Stuck):
            return f"No {self.member} fitted the earlier examples, and more cannot mend that."
        return self.effect(Step(step.number, step.example, step.before, step.after))

    def effect(self, step: Step[H, H | S]) -> str:
        """`step`, for a learner that was not stuck before it."""
        opening = self.opening(step)
        if isinstance(step.after, Stuck):
            return f"{opening} {self.stuck(step.after)}"
        if not step.changed:
            return f"{opening} Nothing changes."
        return f"{opening} {self.revision(step.number, step.after)}"

    def revision(self, number: int, after: H) -> str:
        """How example `number` led to a new hypothesis."""
        if not isinstance(self.learner, BatchLearner):
            return "So h is updated."
        source = f"the {number:,} examples so far" if number > 1 else "this example"
        return f"So h is rebuilt from {source}."

    def story(self, step: Step[H | S], sample: Sample) -> str:
        """`step`, and what it means for the earlier examples, with which `sample` starts."""
        return self.step(step)

    def opening(self, step: Step[H, H | S]) -> str:
        label = step.example.label
        verdict = f"but h said {int(not label)}" if step.mistake else f"and h said {int(label)} too"
        return f"Example {step.number:,} is {polarity(label)}, {verdict}."

    def stuck(self, stuck: Stuck) -> str:
        pair = stuck.contradiction
        return self.contradiction(pair) if pair else self.no_fit(stuck)

    def no_fit(self, stuck: Stuck) -> str:
        """Why it is stuck on rows that a larger class would fit."""
        blame = f" To blame: {numbered_rows(stuck.rows, len(stuck.rows))}." if stuck.rows else ""
        return f"Stuck: no {self.member} fits these rows.{blame}"

    def contradiction(self, pair: tuple[int, int]) -> str:
        rows = numbered_rows(pair, 2)
        return (
            f"Nothing fits: {rows} have the same input and different labels, which no class allows."
        )

    def outside_class(self) -> str:
        """What to expect when the target is not in the class."""
        return f"The target is no {self.member}, so h can never match it on every input."

    def result(self, outcome: H | S, sample: Sample) -> str:
        """The verdict on a whole sample."""
        if isinstance(outcome, Stuck):
            return self.stuck(outcome)
        if not len(sample):
            return self.start()
        wrong = sample.wrong(outcome)
        if len(wrong):
            return f"h gets {numbered_rows(wrong, len(wrong))} wrong."
        return f"h agrees with {every(len(sample), 'row')}."

    def particulars(self, outcome: H | S, source: Source | None) -> Particulars:
        return Particulars([], {})

    def work_out(self, outcome: H | S) -> object:
        """Do the slow part of showing an outcome, which then keeps it, ahead of any drawing."""
        return None

    def transcript(self, sample: Sample, picks: Sequence[Rule] = ()) -> Iterator[TranscriptLine]:
        """What `learn --steps` prints. A batch learner runs once, on the whole sample."""
        if isinstance(self.learner, BatchLearner):
            outcome = self.learner.fit(sample)
            yield TranscriptLine(outcome, self.result(outcome, sample))
            return
        for step in self.learner.steps(sample):
            checkpoint()
            yield TranscriptLine(step.after, self.story(step, sample))
