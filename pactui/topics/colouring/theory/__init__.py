"""Graphs, and colouring them by fitting a DNF."""
