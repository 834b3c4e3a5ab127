"""The learning algorithms, one to a module."""
