"""Where examples come from, and the error that a hypothesis has there."""
