"""Sample bounds."""
