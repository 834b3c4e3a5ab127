"""The version space as a shrinking field, with the vote and the mistakes against their bound."""

from itertools import islice

from rich.text import Text

from pactui.learning.narrators.halving import HalvingNarrator
from pactui.report.wording import counted, guess_verdict
from pactui.setups.setup import count
from pactui.theory.learners.base import Step, Stuck
from pactui.theory.learners.halving import Vote
from pactui.ui.widgets.panel import Lines
from pactui.ui.widgets.version_space import version_space
from pactui.workbench.base import Bench
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView

_MOST_LISTED = 500
_MOST_POLLED = 8


class HalvingView(HypothesisView[Vote, Stuck]):
    narrator: HalvingNarrator

    def title(self, frame: Frame[Vote | Stuck]) -> str:
        left = frame.outcome.count if isinstance(frame.outcome, Vote) else 0
        return f"Version space: {left:,} of {self.narrator.size:,}"

    def legend(self, frame: Frame[Vote | Stuck]) -> str:
        if isinstance(frame.outcome, Stuck):
            return ""
        return (
            f"{counted(frame.mistakes, 'mistake')} of at most {self.narrator.learner.mistake_bound}"
        )

    def lines_wanted(self, width: int) -> int:
        return 16

    def draw(self, frame: Frame[Vote | Stuck], width: int, height: int) -> Lines:
        vote, step = frame.outcome, frame.step
        if not isinstance(vote, Vote):
            return super().draw(frame, width, height)
        before = step.before if step and isinstance(step.before, Vote) else vote
        poll = _poll(step, before, vote) if step else Text("Each hypothesis has one vote.", "muted")
        removed, vocabulary = before.alive ^ vote.alive, self.experiment.vocabulary
        field = version_space(vote, removed, width, max(1, height - 1), vocabulary)
        return [poll, *field]

    def details(self, frame: Frame[Vote | Stuck]) -> tuple[str, str]:
        vote = frame.outcome
        if not isinstance(vote, Vote):
            return super().details(frame)
        names = [self.narrator.show(member) for member in islice(vote, _MOST_LISTED)]
        names += [f"… and {vote.count - len(names):,} more"] if vote.count > len(names) else []
        return self.title(frame), "\n".join(names)

    def guess(self, bench: Bench, step: Step[Vote, Vote | Stuck]) -> None:
        """Nobody can poll many hypotheses by eye, so then the vote is given."""
        vote = step.before
        if self.narrator.size <= _MOST_POLLED:
            super().guess(bench, step)
            return
        ones = vote.votes_for(step.example.x).bit_count()
        left = step.after.count if isinstance(step.after, Vote) else 0

        def judge(given: int) -> None:
            bench.guessed(*guess_verdict(given == left, self.narrator.step(step)))

        question = (
            f"{self.described(step)}\nOn this input {vote.count - ones:,} of the hypotheses say 0 "
            f"and {ones:,} say 1. How many will be left?"
        )
        bench.ask_text(question, count(0, self.narrator.size), judge)


def _poll(step: Step, before: Vote, after: Vote) -> Text:
    """Those still here voted for the true label, so nobody need be asked again."""
    counts = {step.example.label: after.count, not step.example.label: before.count - after.count}
    said = counts[True] > counts[False]
    sides = (
        Text(f"{counts[label]:,} said {label:d}", "strong" if label == said else "muted")
        for label in (False, True)
    )
    return Text.assemble(("Vote: ", "muted"), Text(", ").join(sides))
