"""The construction of a decision list as stages that can be visited in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from pactui.notation.implied import without_implied
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory.bits import Indices
from pactui.theory.boolean.concepts import Rule
from pactui.theory.learners.decision_list import (
    LegalRule,
    RuleStep,
    StuckList,
    construct,
    judge,
    legal_rules,
    rows_left,
)
from pactui.theory.learners.remaining import Remaining
from pactui.theory.sampling.sample import Sample


@dataclass(frozen=True)
class Stage:
    rules: tuple[Rule, ...]
    last: RuleStep | None
    left: Indices
    legal: Sequence[LegalRule]
    """The best few."""
    stuck: StuckList | None


class Construction:
    def __init__(
        self, sample: Sample, k: int, picks: Sequence[Rule] = (), vocabulary: Vocabulary = PLAIN
    ) -> None:
        """Picks are followed for as long as they are legal for this sample."""
        legal = 0
        while legal < len(picks) and judge(picks[legal], sample, picks[:legal], k).legal:
            legal += 1
        self._sample, self._k, self.picks = sample, k, tuple(picks[:legal])
        self._vocabulary = vocabulary
        self._steps: list[RuleStep | StuckList] = []

    def _reach(self, count: int) -> None:
        """A cancelled generator cannot go on, so a new one replays the rules known so far."""
        last = self._steps[-1] if self._steps else None
        if len(self._steps) >= count or isinstance(last, StuckList) or (last and not last.left):
            return
        known = max(self.picks, last.rules if last else (), key=len)
        for step in islice(construct(self._sample, self._k, known), len(self._steps), count):
            self._steps.append(step)

    def stage(self, position: int, listed: int) -> Stage:
        """After `position` rules, or as many as there are, with `listed` legal next rules."""
        self._reach(position + 1)
        steps = [step for step in self._steps[:position] if isinstance(step, RuleStep)]
        last = steps[-1] if steps else None
        rules = last.rules if last else ()
        left, end = rows_left(self._sample, rules), self._steps[-1] if self._steps else None
        if isinstance(end, StuckList) and end.rules == rules:
            return Stage(rules, last, left, (), end)
        legal = legal_rules(Remaining(self._sample.take(left)), self._sample.n, self._k)
        # On a table, a term with an implied literal only repeats a shorter one.
        distinct = (
            each for each in legal if without_implied(each.term, self._vocabulary) == each.term
        )
        return Stage(rules, last, left, list(islice(distinct, listed)), None)
