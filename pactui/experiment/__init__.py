"""Setups, and the runs they describe."""
