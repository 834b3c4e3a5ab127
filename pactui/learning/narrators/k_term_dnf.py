"""The search for a k-term DNF in words."""

from pactui.learning.narrators.base import Narrator
from pactui.report.wording import counted
from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.k_term_dnf import KTermDnf


class KTermDnfNarrator(Narrator[Concept, Stuck]):
    learner: KTermDnf

    title = "k-term DNF by SAT search"

    @property
    def mending(self) -> str:
        terms = counted(self.learner.k, "term")
        return f"search for at most {terms} whose OR fits all examples so far"

    def start(self) -> str:
        return (
            "h starts with no terms, so it says 0. After each mistake a SAT solver searches for "
            f"at most {counted(self.learner.k, 'term')} to fit the examples so far."
        )

    def revision(self, number: int, after: Concept) -> str:
        return (
            f"The solver searches again, and finds a {self.member} that fits "
            f"the {counted(number, 'example')} so far."
        )

    def no_fit(self, stuck: Stuck) -> str:
        k = self.learner.k
        return (
            f"Stuck: the solver proved that no {self.member} fits these rows. "
            f"Try k = {k + 1}, or the k-cnf learner, whose class is wider."
        )

    def outside_class(self) -> str:
        return (
            f"The target is no {self.member}. One may fit the first few examples, but once they "
            "rule every one out, the learner gets stuck."
        )
