"""Families of sets that the user types, such as a ≤ x ≤ b: what they label, and how much."""
