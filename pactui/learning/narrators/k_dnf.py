"""The k-DNF learner in words: the k-CNF narrator reads the duality off its learner."""

from pactui.learning.narrators.k_cnf import KCnfNarrator

NARRATOR = KCnfNarrator
