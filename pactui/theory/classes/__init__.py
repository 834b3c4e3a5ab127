"""Hypothesis classes: their sizes, dimensions and members."""
