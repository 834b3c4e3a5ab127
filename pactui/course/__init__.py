"""Finds, loads and checks the course content."""
