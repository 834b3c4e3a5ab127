"""Graphs and colourings as text."""
