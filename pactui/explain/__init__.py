"""Steps and results as sentences and tables, for both front ends."""
