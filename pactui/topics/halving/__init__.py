"""Halving and Winnow."""
