"""Decision lists whose rules have at most k literals."""

from collections.abc import Callable
from decimal import Decimal

from pactui.theory.boolean.concepts import DecisionList, Rule
from pactui.theory.classes.base import Terminology
from pactui.theory.classes.functions import Catalogue, list_catalogue
from pactui.theory.classes.random_targets import term_around
from pactui.theory.classes.sizes import clause_count
from pactui.theory.classes.symmetric import SymmetricClass
from pactui.theory.precise import ln, precisely
from pactui.theory.sampling.stream import Dice
from pactui.theory.stirling import ln_factorial


class DecisionLists(SymmetricClass):
    name, learner = "k-dl", "decision-list"
    terminology = Terminology(
        "{k}-decision lists",
        "{k}-decision list",
        "A list of rules of at most {k} literal{s}.",
        "{k}-DL",
    )

    @property
    def _terms(self) -> Decimal:
        with precisely():
            return clause_count(self.n, self.k) + 1

    def _ln_forms(self) -> Decimal:
        return self._terms * ln(3) + ln_factorial(self._terms)

    def size_formula(self, show: Callable[[Decimal], str]) -> str:
        return f"3^{show(self._terms)}·{show(self._terms)}!"

    def _dimension(self) -> int:
        """Inputs with at most k ones. Lists shatter them, and as the signs of polynomials of
        degree k they can shatter no more."""
        total = ways = 1
        for ones in range(1, self.k + 1):
            ways = ways * (self.n - ones + 1) // ones
            total += ways
        return total

    def catalogue(self, width: int) -> Catalogue:
        return list_catalogue(width, self.k, (True, False))

    def random_member(self, dice: Dice) -> DecisionList:
        """Labels alternate and every rule adds a variable of its own, so none is redundant."""
        variables = dice.shuffled(range(self.n))
        label, rules = dice.coin(), []
        count = min(self.n, dice.between(2, 3))
        for variable in variables[:count]:
            rules.append(Rule(term_around(dice, variable, variables[count:], self.k), label))
            label = not label
        return DecisionList(tuple(rules), label)
