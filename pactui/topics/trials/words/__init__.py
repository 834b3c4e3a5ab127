"""Trials and sweeps in words."""
