"""Sample bounds: solving them, sizing classes, and saying what they mean."""
