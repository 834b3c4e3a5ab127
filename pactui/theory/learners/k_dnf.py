"""k-DNF as the dual of k-CNF (Valiant, 1984)."""

from collections.abc import Iterable

from pactui.theory.boolean.concepts import Not
from pactui.theory.classes.formulas import KDnfFormulas
from pactui.theory.learners.k_cnf import KCnf, k_cnf
from pactui.theory.sampling.sample import Example


def k_dnf(examples: Iterable[Example], n: int, k: int) -> Not:
    """Flip the labels, learn a k-CNF, and negate it."""
    return Not(k_cnf((Example(x, not label) for x, label in examples), n, k))


class KDnf(KCnf):
    """Start from every term of at most k literals; a negative strikes those it makes true."""

    family = KDnfFormulas
    ignores = True
