"""Hoeffding's inequality."""
