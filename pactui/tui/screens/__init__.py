"""Whole screens: home, a topic, help."""
