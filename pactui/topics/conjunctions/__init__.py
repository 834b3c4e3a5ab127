"""Conjunctions."""
