"""Decision trees of depth at most k."""

from decimal import Decimal

from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.base import Terminology
from pactui.theory.classes.functions import Catalogue, tree_catalogue
from pactui.theory.classes.random_targets import DEEPEST, random_tree
from pactui.theory.classes.symmetric import SymmetricClass
from pactui.theory.precise import ln
from pactui.theory.sampling.stream import Dice


class DecisionTrees(SymmetricClass):
    name, learner = "k-dt", "tree"
    terminology = Terminology(
        "depth-{k} trees",
        "tree of depth {k}",
        "A tree with at most {k} test{s} on a path.",
        "{k}-DT",
    )

    def _ln_forms(self) -> Decimal:
        """T(0) = 2 and T(k) = n·T(k−1)²: a variable at each test, a label at each leaf."""
        leaves = Decimal(2) ** self.k
        return (leaves - 1) * ln(max(self.n, 1)) + leaves * ln(2)

    def _count(self) -> int | None:
        return 2 * self.n + 2 if self.k == 1 else super()._count()

    def _dimension(self) -> int | None:
        """At k = 1, each labelling and its opposite, constants apart, need their own variable."""
        return (self.n + 1).bit_length() if self.k == 1 else super()._dimension()

    def _reads_at_most(self, variables: int) -> bool:
        return variables + 1 == 1 << self.k

    def catalogue(self, width: int) -> Catalogue:
        return tree_catalogue(width, self.k)

    def random_member(self, dice: Dice) -> Concept:
        return random_tree(dice, list(range(self.n)), min(self.k, DEEPEST))
