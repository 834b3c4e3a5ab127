"""The search for a consistent tree, in words."""

from collections.abc import Iterator, Sequence

from pactui.learning.narrators.base import FOR_EACH, Narrator, TranscriptLine
from pactui.learning.words.forms import path_text
from pactui.report.wording import counted, polarity
from pactui.theory.boolean import trees
from pactui.theory.boolean.concepts import Concept, Rule, Tree
from pactui.theory.learners.base import Outcome, Step, Stuck
from pactui.theory.learners.tree import TreeLearner
from pactui.theory.sampling.sample import Sample


class TreeNarrator(Narrator[Concept, Stuck]):
    learner: TreeLearner

    title = "A consistent tree of fixed depth"

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with h = the leaf 0",
            FOR_EACH,
            "    if x goes down h to a leaf that says y: keep h",
            f"    else: find a shallowest tree (depth ≤ {self.learner.k}) that fits all so far",
            "        if there is none: stop, stuck",
        )

    def start(self) -> str:
        return (
            "h starts as the leaf 0. Each example goes down it, and after a mistake every root "
            f"is tried for a tree of depth at most {self.learner.k} that fits the examples so far."
        )

    def opening(self, step: Step[Concept, Concept | Stuck]) -> str:
        path = trees.path_of(step.before, step.example.x)
        way = f"has {path_text(path, self.vocabulary)}, so it reaches" if path.literals else "gets"
        verdict = "but it is" if step.mistake else "and it is indeed"
        return (
            f"Example {step.number:,} {way} the leaf {int(path.label)}, "
            f"{verdict} {polarity(step.example.label)}."
        )

    def revision(self, number: int, after: Concept) -> str:
        examples = counted(number, "example")
        return f"Search again: the shallowest tree that fits {examples} {self._shape(after)}."

    def _shape(self, tree: Concept) -> str:
        if not isinstance(tree, Tree):
            return "is a lone leaf"
        return f"has depth {trees.depth(tree)}, with {self.show(tree.test)} at its root"

    def no_fit(self, stuck: Stuck) -> str:
        return (
            f"Stuck: every root was tried, and no {self.member} fits these rows. "
            f"Try k = {self.learner.k + 1}."
        )

    def outside_class(self) -> str:
        return (
            f"The target is no {self.member}. Small samples may still fit one, but once enough "
            "has been seen the search will find none."
        )

    def result(self, outcome: Outcome, sample: Sample) -> str:
        verdict = super().result(outcome, sample)
        if isinstance(outcome, Stuck) or not len(sample):
            return verdict
        return f"{verdict} It is a shallowest tree that does, and {self._shape(outcome)}."

    def transcript(self, sample: Sample, picks: Sequence[Rule] = ()) -> Iterator[TranscriptLine]:
        """A line for each leaf of the tree for the whole sample, then the verdict."""
        outcome = self.learner.fit(sample)
        columns = sample.columns()
        for path in trees.paths(outcome) if isinstance(outcome, Tree) else ():
            rows = counted(path.term.cover(columns).bit_count(), f"{polarity(path.label)} row")
            yield TranscriptLine(
                outcome,
                f"The path with {path_text(path, self.vocabulary)} holds {rows} and no other, "
                f"so its leaf is {int(path.label)}.",
            )
        yield TranscriptLine(outcome, self.result(outcome, sample))
