"""A bound that the user types: reading it, and solving it for m, ε or δ."""
