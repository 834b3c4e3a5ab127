"""k-DNF by duality: flip the labels, learn a k-CNF, and negate it."""

from pactui.theory.learners.k_cnf import KCnf


class KDnf(KCnf):
    """Start from every term of at most k literals; a negative strikes those it makes true."""

    class_name = "k-dnf"
    ignores = True
