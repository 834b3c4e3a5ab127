"""The version space as a shrinking field, with the vote and the mistakes against their bound."""

from itertools import islice

from rich.text import Text

from pactui.learning.narrators.halving import HalvingNarrator
from pactui.theory.learners.base import Step, Stuck
from pactui.theory.learners.halving import Vote
from pactui.ui.widgets.panel import Lines, spread_out
from pactui.ui.widgets.version_space import version_space
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView

_MOST_LISTED = 500


class HalvingView(HypothesisView[Vote, Stuck]):
    narrator: HalvingNarrator

    def title(self, frame: Frame[Vote | Stuck]) -> str:
        left = frame.outcome.count if isinstance(frame.outcome, Vote) else 0
        return f"Version space: {left:,} of {self.narrator.size:,}"

    def lines_wanted(self, width: int) -> int:
        return 16

    def draw(self, frame: Frame[Vote | Stuck], width: int, height: int) -> Lines:
        vote, step = frame.outcome, frame.step
        if not isinstance(vote, Vote):
            return super().draw(frame, width, height)
        before = step.before if step and isinstance(step.before, Vote) else vote
        tally = Text.assemble(
            (f"✗ {frame.mistakes}", "bad" if frame.mistakes else "muted"),
            (f" ≤ {self.narrator.learner.mistake_bound}", "muted"),
        )
        poll = _poll(step, before, vote) if step else Text("mistakes ≤ log2|H|:", "muted")
        removed, vocabulary = before.alive ^ vote.alive, self.experiment.vocabulary
        field = version_space(vote, removed, width, max(1, height - 1), vocabulary)
        return [spread_out(poll, tally, width), *field]

    def details(self, frame: Frame[Vote | Stuck]) -> tuple[str, str]:
        vote = frame.outcome
        if not isinstance(vote, Vote):
            return super().details(frame)
        names = [self.narrator.show(member) for member in islice(vote, _MOST_LISTED)]
        names += [f"… and {vote.count - len(names):,} more"] if vote.count > len(names) else []
        return self.title(frame), "\n".join(names)


def _poll(step: Step, before: Vote, after: Vote) -> Text:
    """Those still here voted for the true label, so nobody need be asked again."""
    counts = {step.example.label: after.count, not step.example.label: before.count - after.count}
    said = counts[True] > counts[False]
    sides = (
        Text(f"{counts[label]:,} for {label:d}", "strong" if label == said else "muted")
        for label in (False, True)
    )
    return Text(" · ").join(sides)
