"""Shattering and rectangles in words."""
