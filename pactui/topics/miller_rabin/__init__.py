"""Miller-Rabin."""
