"""How training error tracks true error over a whole class."""
