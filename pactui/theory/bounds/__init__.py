"""Bounds on sample sizes and on the chance of failing."""
