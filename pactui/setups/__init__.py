"""Declaring the keys of a setup, and spelling them as flags and saved files."""
