"""Shattering, and learning a rectangle."""
