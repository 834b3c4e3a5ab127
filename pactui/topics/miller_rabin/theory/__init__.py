"""The test, and the bases that fool it."""
