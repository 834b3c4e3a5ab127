"""Families as people type them, such as (x - a)^2 + (y - b)^2 <= r^2, and their points."""
