"""Testing the promise."""
