"""Learners whose examples are points with real coordinates."""
