"""Bayes and loss."""
