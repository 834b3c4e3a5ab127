"""Decision lists and their construction in words."""

from collections.abc import Iterator, Sequence

from pactui.learning.narrators.base import FOR_EACH, Narrator, TranscriptLine
from pactui.notation.printing import show_rule
from pactui.report.wording import counted, guess_verdict, numbered_rows, polarity
from pactui.theory.boolean.concepts import DecisionList, Rule
from pactui.theory.learners.base import Step, Stuck
from pactui.theory.learners.decision_list import (
    DecisionListLearner,
    Judgement,
    RuleStep,
    StuckList,
    construct,
    finished,
)
from pactui.theory.sampling.sample import Sample


class DecisionListNarrator(Narrator[DecisionList, StuckList]):
    learner: DecisionListLearner

    title = "Rivest's decision-list algorithm"
    change_header = "fired"

    def rule(self, rule: Rule) -> str:
        return show_rule(rule, self.vocabulary)

    def rule_name(self, hypothesis: DecisionList, index: int) -> str:
        return f"rule {index + 1}" if index < len(hypothesis.rules) else "the default"

    def pseudocode(self) -> Sequence[str]:
        return (
            "start with h = the list with no rules, and the default 0",
            FOR_EACH,
            "    if the first rule of h that is true on x says y: keep h",
            "    else: build a new list for all the examples so far (Enter shows how)",
            "        if no list fits them: stop, stuck",
        )

    def construction(self) -> Sequence[str]:
        """The pseudocode of building one list."""
        most = counted(self.learner.k, "literal")
        return (
            "start with an empty list, and all the rows left",
            "while some rows are left:",
            f"    find a term of at most {most} whose rows left all have one label",
            "    if there is none: stop, stuck",
            "    append the rule “term → that label”, and remove the rows it covers",
            "output the list; its last rule is the default",
        )

    def start(self) -> str:
        return (
            "The list starts with no rules and the default 0. Each example falls through it, "
            "and a mistake rebuilds it from the examples so far."
        )

    def change(self, step: Step[DecisionList | StuckList]) -> str:
        if not isinstance(step.before, DecisionList):
            return ""
        fired = self.rule_name(step.before, step.before.firing(step.example.x))
        change = super().change(step).replace("relearned", "rebuilt")
        return fired.replace("the default", "else") + (f", {change}" if change else "")

    def opening(self, step: Step[DecisionList, DecisionList | StuckList]) -> str:
        index, rules = step.before.firing(step.example.x), step.before.rules
        fate = (
            f"fires rule {index + 1} ({self.rule(rules[index])})"
            if index < len(rules)
            else f"falls to the default ({int(step.before.default)})"
        )
        verdict = "but it is" if step.mistake else "and it is indeed"
        return f"Example {step.number:,} {fate}, {verdict} {polarity(step.example.label)}."

    def no_fit(self, stuck: Stuck) -> str:
        k = self.learner.k
        return (
            f"Stuck with {counted(len(stuck.rows), 'row')} left: every term of up to "
            f"{counted(k, 'literal')} that covers any of them covers both labels. "
            f"No {self.member} fits; try k = {k + 1}."
        )

    def outside_class(self) -> str:
        return (
            f"The target is no {self.member}. A list may fit the first few examples, but once "
            "they rule every list out, the learner gets stuck."
        )

    def rule_step(self, step: RuleStep | StuckList) -> str:
        if isinstance(step, StuckList):
            return self.stuck(step)
        term, label, covers = step.chosen
        rows = "1 row, which is" if covers == 1 else f"{covers:,} rows, all"
        if not step.left:
            left = "The last row is" if covers == 1 else f"The last {covers:,} rows are all"
            return (
                f"{left} {polarity(label)}, so the list ends with the default: else {int(label)}."
            )
        why = (
            "You picked it, and any legal rule will do"
            if step.picked
            else "Of the shortest legal terms, none covers more"
        )
        return (
            f"Rule {len(step.rules)} is {self.rule(step.chosen.rule)}: {self.show(term)} covers "
            f"{rows} {polarity(label)}. {why}. {counted(step.left, 'row')} left."
        )

    def built(self, rules: Sequence[Rule], stuck: StuckList | None) -> str:
        """The conclusion of a construction that has ended."""
        if stuck is not None:
            return f"No {self.member} fits these rows. Any other choices would get stuck too."
        return (
            f"A list of {counted(len(rules) - 1, 'rule')} and a default fits every row. Any other "
            "legal choices would have ended in a list that fits, too."
        )

    def judgement(self, proposal: Rule, judged: Judgement) -> str:
        """Why a proposed next rule is legal or not."""
        term, label = self.show(proposal.term), proposal.label
        if judged.term is None:
            return f"{term} is no term: a rule tests an AND of literals."
        if judged.too_long:
            return (
                f"{term} has {judged.term.size} literals, and k = {self.learner.k} allows no more."
            )
        if not len(judged.covered):
            return f"{term} covers none of the rows left, so it would make no progress."
        if len(judged.spoilers):
            rows = numbered_rows(judged.spoilers, len(judged.spoilers))
            spoilt = f"is spoilt by {polarity(not label)} {rows}, which it covers."
            if len(judged.spoilers) == len(judged.covered):
                spoilt += f" With the label {int(not label)} it would be legal."
            return f"{self.rule(proposal)} {spoilt}"
        rows = numbered_rows(judged.covered, len(judged.covered))
        return (
            f"{self.rule(proposal)} is legal: it covers {rows}, and no {polarity(not label)} one."
        )

    def guess(
        self, step: Step[DecisionList, DecisionList | StuckList], guessed: int
    ) -> tuple[bool, str]:
        """Whether she named the rule that fires, and why."""
        hypothesis, fired = step.before, step.before.firing(step.example.x)
        if guessed == fired:
            return guess_verdict(True, self.step(step))
        if guessed < fired:
            why = f"{self.show(hypothesis.rules[guessed].term)} is false here, so it falls past"
        else:
            why = f"{self.show(hypothesis.rules[fired].term)} is the first term that is true here"
        return guess_verdict(False, f"it is {self.rule_name(hypothesis, fired)}. {why}.", stop=":")

    def transcript(self, sample: Sample, picks: Sequence[Rule] = ()) -> Iterator[TranscriptLine]:
        """A step is a rule. Until the last, the list so far is closed with the other label."""
        for step in construct(sample, self.learner.k, picks):
            explanation = self.rule_step(step)
            if isinstance(step, StuckList):
                yield TranscriptLine(step, explanation)
            else:
                so_far = DecisionList(step.rules, not step.chosen.label)
                yield TranscriptLine(so_far if step.left else finished(step.rules), explanation)
