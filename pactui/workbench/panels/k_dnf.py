"""The terms of a k-DNF learner are shown as a k-CNF learner's clauses are."""

from pactui.workbench.panels.k_cnf import KCnfView

VIEW = KCnfView
