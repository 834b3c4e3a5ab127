"""The bounds in words."""
