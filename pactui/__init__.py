"""A terminal tutor for PAC learning."""

__version__ = "0.1.0"
